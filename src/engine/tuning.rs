//! The search's tuned numbers.
//!
//! Depths are in sixteenths of a turn, margins in score units, and promise in the unit of the
//! weights. `inarow-train tune` adjusts them by play, and `inarow-train duel` tests a change.

/// One turn of depth.
pub(crate) const PLY: i32 = 16;

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = $value:expr, step $step:expr;)*) => {
        #[derive(Clone, Copy)]
        pub(crate) struct Tuning {
            $($(#[$doc])* pub(crate) $name: i32,)*
        }

        impl Tuning {
            pub(crate) const SHIPPED: Self = Self { $($name: $value,)* };

            /// Each number with its name, and a change that is just large enough to matter.
            #[cfg(feature = "train")]
            pub(crate) fn knobs(&mut self) -> Vec<(&'static str, &mut i32, i32)> {
                vec![$((stringify!($name), &mut self.$name, $step),)*]
            }
        }
    };
}

tuning! {
    /// Half the width of the first window round the last iteration's score.
    aspiration = 40, step 12;
    /// A node this far above beta, for each turn of depth, is not searched.
    futility = 70, step 20;
    futility_base = 0, step 25;
    /// Added to that margin when the mover must defend.
    futility_defending = 100, step 60;
    /// A node this far below alpha, for each turn of depth, only gets a search of fours.
    razor = 80, step 25;
    razor_base = 60, step 40;
    /// Moves tried before the rest are dropped: a base, and sixteenths for each turn and turn squared.
    count_base = 48, step 16;
    count_linear = 24, step 8;
    count_square = 3, step 2;
    /// A move with this much less promise than the best is dropped: a base, and more for each turn.
    gap_base = 1000, step 250;
    gap_per_turn = 250, step 80;
    /// Reduction for the product of the logarithms of depth and move number.
    late_reduction = 60, step 15;
    /// Reduction for each log-odds of promise below the best.
    gap_reduction = 6, step 3;
    cut_reduction = 12, step 6;
    principal_relief = 12, step 6;
    forcing_relief = 4, step 6;
    /// Depth lost by a node that the table has no move for.
    unknown_reduction = 10, step 6;
    /// Depth that a four costs; its block is free.
    four_cost = 16, step 4;
    /// Depth that an answer to an open three costs.
    defence_cost = 10, step 3;
    /// The table's move is extended if all others fall this far short, for each turn of depth.
    singular_margin = 8, step 4;
    singular_depth = 96, step 20;
    singular_extension = 14, step 5;
    /// Promise added for the move that last refuted the same move, and the same depth of the tree.
    counter_bonus = 400, step 200;
    killer_bonus = 400, step 200;
    /// Sixty-fourths of a move's history that count as promise.
    history_weight = 8, step 4;
}
