//! The techniques, by name.

use serde::{Serialize, Serializer};

use crate::Difficulty;

/// Declares each technique once, with its least rating, its name and what it is.
macro_rules! techniques {
    ($($variant:ident $floor:literal $name:literal $summary:literal,)*) => {
        /// A way for a person to deduce something.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        pub enum Technique {
            $(#[doc = $summary] #[serde(rename = $name)] $variant,)*
        }

        impl Technique {
            /// Every technique, in the order in which they are tried.
            pub const ALL: &[Technique] = &[$(Technique::$variant,)*];

            /// Its name. Scripts rely on these.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Technique::$variant => $name,)*
                }
            }

            /// The least that one of its steps can rate.
            pub const fn least_difficulty(self) -> Difficulty {
                match self {
                    $(Technique::$variant => Difficulty($floor),)*
                }
            }

            /// What it is, in a few words.
            pub const fn summary(self) -> &'static str {
                match self {
                    $(Technique::$variant => $summary,)*
                }
            }
        }
    };
}

techniques! {
    LastCell 10 "last-cell" "The last empty cell of a house",
    HiddenSingle 12 "hidden-single" "A digit's only place in a house",
    DirectPointing 17 "direct-pointing" "Pointing that leaves a hidden single",
    DirectClaiming 19 "direct-claiming" "Claiming that leaves a hidden single",
    DirectHiddenPair 20 "direct-hidden-pair" "A hidden pair that leaves a hidden single",
    NakedSingle 23 "naked-single" "A cell's only candidate",
    DirectHiddenTriplet 25 "direct-hidden-triplet" "A hidden triplet that leaves a hidden single",
    Pointing 26 "pointing" "A box holds a digit within one line",
    Claiming 28 "claiming" "A line holds a digit within one box",
    NakedPair 30 "naked-pair" "Two cells of a house with two digits between them",
    XWing 32 "x-wing" "A fish of two lines",
    HiddenPair 34 "hidden-pair" "Two digits with two places in a house",
    NakedTriplet 36 "naked-triplet" "Three cells of a house with three digits between them",
    Swordfish 38 "swordfish" "A fish of three lines",
    HiddenTriplet 40 "hidden-triplet" "Three digits with three places in a house",
    XyWing 42 "xy-wing" "A pivot of two candidates, and two pincers",
    XyzWing 44 "xyz-wing" "A pivot of three candidates, and two pincers",
    UniqueRectangle 45 "unique-rectangle" "Four cells that must not come down to two digits",
    UniqueLoop 46 "unique-loop" "Six or more cells that must not come down to two digits",
    NakedQuad 50 "naked-quad" "Four cells of a house with four digits between them",
    Jellyfish 52 "jellyfish" "A fish of four lines",
    HiddenQuad 54 "hidden-quad" "Four digits with four places in a house",
    Bug 56 "bug" "The bivalue universal grave, which a unique puzzle must avoid",
    AlignedPairExclusion 62 "aligned-pair-exclusion" "A digit that no filling of two cells can use",
    XCycle 65 "x-cycle" "A loop in one digit",
    YCycle 65 "y-cycle" "A loop through cells of two candidates",
    XChain 66 "x-chain" "A forcing chain in one digit",
    Cycle 70 "cycle" "A loop with both kinds of link",
    ForcingChain 70 "forcing-chain" "A chain with both kinds of link",
    AlignedTripletExclusion 75 "aligned-triplet-exclusion" "A digit that no filling of three cells can use",
    Nishio 75 "nishio" "A dynamic chain in one digit",
    CellForcingChains 80 "cell-forcing-chains" "Every candidate of a cell leads to one conclusion",
    HouseForcingChains 80 "house-forcing-chains" "Every place of a digit in a house leads to one conclusion",
    DynamicForcingChains 85 "dynamic-forcing-chains" "Chains that build on their own eliminations",
    DynamicPlusForcingChains 90 "dynamic-plus-forcing-chains" "Dynamic chains that also use simple patterns",
    NestedForcingChains 95 "nested-forcing-chains" "Dynamic chains with chains inside",
}

/// A set of techniques.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TechniqueSet(u128);

const _: () = assert!(Technique::ALL.len() <= u128::BITS as usize);

impl TechniqueSet {
    /// Adds `technique`.
    pub fn insert(&mut self, technique: Technique) {
        self.0 |= 1 << technique as u32;
    }

    /// Whether it holds `technique`.
    pub const fn contains(self, technique: Technique) -> bool {
        self.0 >> technique as u32 & 1 != 0
    }

    /// The techniques, in the order in which they are tried.
    pub fn iter(self) -> impl Iterator<Item = Technique> + Clone {
        Technique::ALL.iter().copied().filter(move |&technique| self.contains(technique))
    }
}

/// As a list of names.
impl Serialize for TechniqueSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
