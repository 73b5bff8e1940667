//! The kinds of rule, a file each. Kinds that are one rule turned about, such as odd and even, share one.

mod anti_king;
mod anti_knight;
mod anti_taxicab;
mod arrow;
mod automaton;
mod between;
mod cage;
mod clone;
mod contain;
mod count_distinct;
mod counting_circles;
mod diagonal;
mod disjoint_groups;
mod double_arrow;
mod dutch_flatmates;
mod entropic;
mod equality_cage;
mod extra_region;
mod fortress;
mod greater_than;
mod indexer;
mod jigsaw;
mod kropki;
mod little_killer;
mod lockout;
mod logical;
mod look_and_say;
mod lunchbox;
mod nabner;
mod non_consecutive;
mod numbered_room;
mod one_of;
mod pair_table;
mod palindrome;
mod parity;
mod region_sum;
mod rellik;
mod renban;
mod same_values;
mod sandwich;
mod sequence;
mod shared;
mod skyscraper;
mod sum;
mod sum_line;
mod thermometer;
mod value_indexing;
mod whisper;
mod x_sum;
mod xv;
mod zipper;

use crate::rule::Definition;

/// Declares each kind once, with its definition.
macro_rules! kinds {
    ($($kind:ident = $definition:path,)*) => {
        /// A kind of rule. [`Kind::words`] says what each means, and [`Kind::takes`] what its parts are.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[allow(missing_docs, reason = "each has its words")]
        pub enum Kind {
            $($kind,)*
        }

        impl Kind {
            /// Every kind, roughly the commonest first.
            pub const ALL: &[Kind] = &[$(Kind::$kind,)*];

            pub(crate) fn definition(self) -> &'static Definition {
                match self {
                    $(Kind::$kind => &$definition,)*
                }
            }
        }
    };
}

kinds! {
    Cage = cage::CAGE,
    Arrow = arrow::ARROW,
    Thermo = thermometer::THERMO,
    SlowThermo = thermometer::SLOW_THERMO,
    WhiteDot = kropki::WHITE_DOT,
    BlackDot = kropki::BLACK_DOT,
    AllWhiteDots = kropki::ALL_WHITE_DOTS,
    AllBlackDots = kropki::ALL_BLACK_DOTS,
    Xv = xv::XV,
    AllXv = xv::ALL_XV,
    LittleKiller = little_killer::LITTLE_KILLER,
    Diagonal = diagonal::DIAGONAL,
    PositiveDiagonal = diagonal::POSITIVE_DIAGONAL,
    NegativeDiagonal = diagonal::NEGATIVE_DIAGONAL,
    Whisper = whisper::WHISPER,
    AntiKnight = anti_knight::ANTI_KNIGHT,
    AntiKing = anti_king::ANTI_KING,
    Renban = renban::RENBAN,
    Odd = parity::ODD,
    Even = parity::EVEN,
    OneOf = one_of::ONE_OF,
    Palindrome = palindrome::PALINDROME,
    Sandwich = sandwich::SANDWICH,
    Quadruple = contain::QUADRUPLE,
    ContainAtLeast = contain::CONTAIN_AT_LEAST,
    ContainExactly = contain::CONTAIN_EXACTLY,
    LookAndSay = look_and_say::LOOK_AND_SAY,
    Between = between::BETWEEN,
    Lockout = lockout::LOCKOUT,
    DoubleArrow = double_arrow::DOUBLE_ARROW,
    GreaterThan = greater_than::GREATER_THAN,
    DisjointGroups = disjoint_groups::DISJOINT_GROUPS,
    Jigsaw = jigsaw::JIGSAW,
    ExtraRegion = extra_region::EXTRA_REGION,
    Windoku = extra_region::WINDOKU,
    RegionSum = region_sum::REGION_SUM,
    XSum = x_sum::X_SUM,
    Skyscraper = skyscraper::SKYSCRAPER,
    HiddenSkyscraper = skyscraper::HIDDEN_SKYSCRAPER,
    NumberedRoom = numbered_room::NUMBERED_ROOM,
    ColumnIndexer = indexer::COLUMN_INDEXER,
    RowIndexer = indexer::ROW_INDEXER,
    BoxIndexer = indexer::BOX_INDEXER,
    NonConsecutive = non_consecutive::NON_CONSECUTIVE,
    Clone = clone::CLONE,
    Maximum = fortress::MAXIMUM,
    Minimum = fortress::MINIMUM,
    Entropic = entropic::ENTROPIC,
    Modular = entropic::MODULAR,
    GlobalEntropy = entropic::GLOBAL_ENTROPY,
    GlobalModulo = entropic::GLOBAL_MODULO,
    Zipper = zipper::ZIPPER,
    Nabner = nabner::NABNER,
    Sum = sum::SUM,
    EqualSum = sum::EQUAL_SUM,
    Pairs = pair_table::PAIRS,
    AllPairs = pair_table::ALL_PAIRS,
    Automaton = automaton::AUTOMATON,
    Or = logical::OR,
    And = logical::AND,
    SumLine = sum_line::SUM_LINE,
    Lunchbox = lunchbox::LUNCHBOX,
    CountingCircles = counting_circles::COUNTING_CIRCLES,
    CountDistinct = count_distinct::COUNT_DISTINCT,
    Rellik = rellik::RELLIK,
    EqualityCage = equality_cage::EQUALITY_CAGE,
    SameValues = same_values::SAME_VALUES,
    ValueIndexing = value_indexing::VALUE_INDEXING,
    AntiTaxicab = anti_taxicab::ANTI_TAXICAB,
    DutchFlatmates = dutch_flatmates::DUTCH_FLATMATES,
    Sequence = sequence::SEQUENCE,
}

impl Kind {
    /// The kind with this name.
    pub fn named(name: &str) -> Option<Kind> {
        Kind::ALL.iter().copied().find(|kind| kind.name() == name)
    }

    /// What setters call it, as it is typed.
    pub fn name(self) -> &'static str {
        self.definition().name
    }

    /// The rule, as it would be stated under a puzzle.
    pub fn words(self) -> &'static str {
        self.definition().words
    }

    /// What parts a rule of this kind has, in words.
    pub fn takes(self) -> &'static str {
        self.definition().takes.words
    }

    /// Whether it changes what other rules mean, or they change it, so that it cannot be a member of an `or`.
    pub(crate) fn depends_on_others(self) -> bool {
        self == Kind::Jigsaw || !self.definition().lifted_by.is_empty()
    }
}
