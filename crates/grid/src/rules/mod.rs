//! The kinds of rule, a file each. Kinds that are one rule turned about, such as odd and even, share one.

mod anti_king;
mod anti_knight;
mod anti_taxicab;
mod apply;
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

use crate::rule::{Definition, Kind};
pub use apply::RuleError;

impl Kind {
    fn definition(self) -> &'static Definition {
        match self {
            Kind::Cage => &cage::CAGE,
            Kind::Arrow => &arrow::ARROW,
            Kind::Thermo => &thermometer::THERMO,
            Kind::SlowThermo => &thermometer::SLOW_THERMO,
            Kind::WhiteDot => &kropki::WHITE_DOT,
            Kind::BlackDot => &kropki::BLACK_DOT,
            Kind::AllWhiteDots => &kropki::ALL_WHITE_DOTS,
            Kind::AllBlackDots => &kropki::ALL_BLACK_DOTS,
            Kind::Xv => &xv::XV,
            Kind::AllXv => &xv::ALL_XV,
            Kind::LittleKiller => &little_killer::LITTLE_KILLER,
            Kind::Diagonal => &diagonal::DIAGONAL,
            Kind::PositiveDiagonal => &diagonal::POSITIVE_DIAGONAL,
            Kind::NegativeDiagonal => &diagonal::NEGATIVE_DIAGONAL,
            Kind::Whisper => &whisper::WHISPER,
            Kind::AntiKnight => &anti_knight::ANTI_KNIGHT,
            Kind::AntiKing => &anti_king::ANTI_KING,
            Kind::Renban => &renban::RENBAN,
            Kind::Odd => &parity::ODD,
            Kind::Even => &parity::EVEN,
            Kind::OneOf => &one_of::ONE_OF,
            Kind::Palindrome => &palindrome::PALINDROME,
            Kind::Sandwich => &sandwich::SANDWICH,
            Kind::Quadruple => &contain::QUADRUPLE,
            Kind::ContainAtLeast => &contain::CONTAIN_AT_LEAST,
            Kind::ContainExactly => &contain::CONTAIN_EXACTLY,
            Kind::LookAndSay => &look_and_say::LOOK_AND_SAY,
            Kind::Between => &between::BETWEEN,
            Kind::Lockout => &lockout::LOCKOUT,
            Kind::DoubleArrow => &double_arrow::DOUBLE_ARROW,
            Kind::GreaterThan => &greater_than::GREATER_THAN,
            Kind::DisjointGroups => &disjoint_groups::DISJOINT_GROUPS,
            Kind::Jigsaw => &jigsaw::JIGSAW,
            Kind::ExtraRegion => &extra_region::EXTRA_REGION,
            Kind::Windoku => &extra_region::WINDOKU,
            Kind::RegionSum => &region_sum::REGION_SUM,
            Kind::XSum => &x_sum::X_SUM,
            Kind::Skyscraper => &skyscraper::SKYSCRAPER,
            Kind::HiddenSkyscraper => &skyscraper::HIDDEN_SKYSCRAPER,
            Kind::NumberedRoom => &numbered_room::NUMBERED_ROOM,
            Kind::ColumnIndexer => &indexer::COLUMN_INDEXER,
            Kind::RowIndexer => &indexer::ROW_INDEXER,
            Kind::BoxIndexer => &indexer::BOX_INDEXER,
            Kind::NonConsecutive => &non_consecutive::NON_CONSECUTIVE,
            Kind::Clone => &clone::CLONE,
            Kind::Maximum => &fortress::MAXIMUM,
            Kind::Minimum => &fortress::MINIMUM,
            Kind::Entropic => &entropic::ENTROPIC,
            Kind::Modular => &entropic::MODULAR,
            Kind::GlobalEntropy => &entropic::GLOBAL_ENTROPY,
            Kind::GlobalModulo => &entropic::GLOBAL_MODULO,
            Kind::Zipper => &zipper::ZIPPER,
            Kind::Nabner => &nabner::NABNER,
            Kind::Sum => &sum::SUM,
            Kind::EqualSum => &sum::EQUAL_SUM,
            Kind::Pairs => &pair_table::PAIRS,
            Kind::AllPairs => &pair_table::ALL_PAIRS,
            Kind::Automaton => &automaton::AUTOMATON,
            Kind::Or => &logical::OR,
            Kind::And => &logical::AND,
            Kind::SumLine => &sum_line::SUM_LINE,
            Kind::Lunchbox => &lunchbox::LUNCHBOX,
            Kind::CountingCircles => &counting_circles::COUNTING_CIRCLES,
            Kind::CountDistinct => &count_distinct::COUNT_DISTINCT,
            Kind::Rellik => &rellik::RELLIK,
            Kind::EqualityCage => &equality_cage::EQUALITY_CAGE,
            Kind::SameValues => &same_values::SAME_VALUES,
            Kind::ValueIndexing => &value_indexing::VALUE_INDEXING,
            Kind::AntiTaxicab => &anti_taxicab::ANTI_TAXICAB,
            Kind::DutchFlatmates => &dutch_flatmates::DUTCH_FLATMATES,
            Kind::Sequence => &sequence::SEQUENCE,
        }
    }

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
    fn depends_on_others(self) -> bool {
        self == Kind::Jigsaw || !self.definition().lifted_by.is_empty()
    }
}
