//! The list of the kinds of rule. `rules/` defines each.

/// Declares the kinds, so that `Kind::ALL` cannot miss one.
macro_rules! kinds {
    ($($kind:ident,)*) => {
        /// A kind of rule. [`Kind::words`] says what each means, and [`Kind::takes`] what its parts are.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[allow(missing_docs, reason = "each has its words")]
        pub enum Kind {
            $($kind,)*
        }

        impl Kind {
            /// Every kind, roughly the commonest first.
            pub const ALL: &[Kind] = &[$(Kind::$kind,)*];
        }
    };
}

kinds! {
    Cage,
    Arrow,
    Thermo,
    SlowThermo,
    WhiteDot,
    BlackDot,
    AllWhiteDots,
    AllBlackDots,
    Xv,
    AllXv,
    LittleKiller,
    Diagonal,
    PositiveDiagonal,
    NegativeDiagonal,
    Whisper,
    AntiKnight,
    AntiKing,
    Renban,
    Odd,
    Even,
    OneOf,
    Palindrome,
    Sandwich,
    Quadruple,
    ContainAtLeast,
    ContainExactly,
    LookAndSay,
    Between,
    Lockout,
    DoubleArrow,
    GreaterThan,
    DisjointGroups,
    Jigsaw,
    ExtraRegion,
    Windoku,
    RegionSum,
    XSum,
    Skyscraper,
    HiddenSkyscraper,
    NumberedRoom,
    ColumnIndexer,
    RowIndexer,
    BoxIndexer,
    NonConsecutive,
    Clone,
    Maximum,
    Minimum,
    Entropic,
    Modular,
    GlobalEntropy,
    GlobalModulo,
    Zipper,
    Nabner,
    Sum,
    EqualSum,
    Pairs,
    AllPairs,
    Automaton,
    Or,
    And,
    SumLine,
    Lunchbox,
    CountingCircles,
    CountDistinct,
    Rellik,
    EqualityCage,
    SameValues,
    ValueIndexing,
    AntiTaxicab,
    DutchFlatmates,
    Sequence,
}
