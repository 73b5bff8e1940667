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
use super::snapshot::Snapshot;
use crate::Technique::*;

/// Runs the search for `found`'s technique.
pub(super) fn search<const W: usize>(grid: &Snapshot<W>, found: &mut Found) -> Searched {
    match found.technique {
        Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle => turbot::search(grid, found),
        RemotePair => remote_pair::search(grid, found),
        WWing => w_wing::search(grid, found),
        UniqueRectangle | HiddenRectangle | AvoidableRectangle => rectangles::search(grid, found),
        FinnedXWing | SashimiXWing => fish::search(grid, 2, found),
        FinnedSwordfish | SashimiSwordfish => fish::search(grid, 3, found),
        FinnedJellyfish | SashimiJellyfish | FrankenFish | MutantFish => {
            fish::search(grid, 4, found)
        }
        SimpleColouring => colouring::simple(grid, found),
        MultiColouring => colouring::multiple(grid, found),
        Medusa => colouring::medusa(grid, found),
        XChain => aic::chains(grid, Kinds::X, found),
        XyChain => aic::chains(grid, Kinds::XY, found),
        Aic => aic::chains(grid, Kinds::PLAIN, found),
        GroupedAic => aic::chains(grid, Kinds::GROUPED, found),
        AlsAic => aic::chains(grid, Kinds::ALL, found),
        XCycle => aic::loops(grid, Kinds::X, found),
        NiceLoop => aic::loops(grid, Kinds::PLAIN, found),
        GroupedLoop => aic::loops(grid, Kinds::GROUPED, found),
        AlsLoop => aic::loops(grid, Kinds::ALL, found),
        AlsChain => aic::set_chains(grid, found),
        WxyzWing | AlsXz => als_xz::search(grid, found),
        AlsXyWing => als_xy_wing::search(grid, found),
        DeathBlossom => death_blossom::search(grid, found),
        SueDeCoq => sue_de_coq::search(grid, found),
        _ => Ok(()),
    }
}
