//! The techniques that only the players' ladder has, a family to a file.
//!
//! Each search offers every instance that it finds, with all the eliminations that it justifies.

mod aic;
mod als_xy_wing;
mod als_xz;
mod colouring;
mod death_blossom;
mod fish;
mod rectangles;
mod remote_pair;
mod sue_de_coq;
mod turbot;
mod w_wing;

use super::found::{Found, Searched};
use super::links::Kinds;
use super::marks::Marks;
use crate::Technique::*;

/// Runs the search for `found`'s technique.
pub(super) fn search<const W: usize>(marks: &Marks<W>, found: &mut Found) -> Searched {
    match found.technique {
        Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle => turbot::search(marks, found),
        RemotePair => remote_pair::search(marks, found),
        WWing => w_wing::search(marks, found),
        UniqueRectangle | HiddenRectangle | AvoidableRectangle => rectangles::search(marks, found),
        FinnedXWing | SashimiXWing => fish::search(marks, 2, found),
        FinnedSwordfish | SashimiSwordfish => fish::search(marks, 3, found),
        FinnedJellyfish | SashimiJellyfish | FrankenFish | MutantFish => {
            fish::search(marks, 4, found)
        }
        SimpleColouring => colouring::simple(marks, found),
        MultiColouring => colouring::multiple(marks, found),
        Medusa => colouring::medusa(marks, found),
        XChain => aic::chains(marks, Kinds::X, found),
        XyChain => aic::chains(marks, Kinds::XY, found),
        Aic => aic::chains(marks, Kinds::PLAIN, found),
        GroupedAic => aic::chains(marks, Kinds::GROUPED, found),
        AlsAic => aic::chains(marks, Kinds::ALL, found),
        XCycle => aic::loops(marks, Kinds::X, found),
        NiceLoop => aic::loops(marks, Kinds::PLAIN, found),
        GroupedLoop => aic::loops(marks, Kinds::GROUPED, found),
        AlsLoop => aic::loops(marks, Kinds::ALL, found),
        AlsChain => aic::set_chains(marks, found),
        WxyzWing | AlsXz => als_xz::search(marks, found),
        AlsXyWing => als_xy_wing::search(marks, found),
        DeathBlossom => death_blossom::search(marks, found),
        SueDeCoq => sue_de_coq::search(marks, found),
        _ => Ok(()),
    }
}
