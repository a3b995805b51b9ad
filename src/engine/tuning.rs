//! The search's tuned numbers: each has one value for the classical evaluator, then one for the network.
//!
//! Depths are in sixteenths of a turn, margins in score units, and priority in the unit of the
//! weights. `inarow-train tune` adjusts them by play, and `inarow-train duel` tests a change.

/// One turn of depth.
pub(crate) const PLY: i32 = 16;

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = $tables:expr, $network:expr, step $step:expr;)*) => {
        #[derive(Clone, Copy)]
        pub(crate) struct Tuning {
            $($(#[$doc])* pub(crate) $name: i32,)*
        }

        impl Tuning {
            pub(crate) const CLASSICAL: Self = Self { $($name: $tables,)* };
            pub(crate) const NETWORK: Self = Self { $($name: $network,)* };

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
    aspiration = 50, 85, step 20;
    /// A node this far above beta, for each turn of depth, is not searched.
    futility = 74, 78, step 30;
    futility_base = 0, 6, step 40;
    /// Added to that margin when the mover must defend an open three.
    futility_defending = 175, 170, step 100;
    /// A node this far below alpha, for each turn of depth, only gets a search of fours.
    razor = 95, 162, step 35;
    razor_base = 72, 130, step 60;
    /// Sixteenths of those margins that grow and shrink with the evaluator's spread.
    spread_share = 0, 14, step 4;
    /// Depth that a node's moves lose for each log-odds by which it is below beta, and gain for each usual spread
    /// by which it is sharper than usual.
    deficit_reduction = 0, 10, step 6;
    spread_extension = 0, 4, step 4;
    /// The 1,024ths of an error that the correction for the last two moves takes up, and that for the last three.
    correction_of_two = 0, 110, step 50;
    correction_of_three = 0, 110, step 50;
    /// From this depth a new node tries for a win by fours before anything else.
    fours_depth = 16, 16, step 24;
    /// Sixteenths of the moves tried before the rest are dropped: a base, more for each turn of depth
    /// and turn squared, and more while every move so far loses.
    move_count_base = 45, 21, step 28;
    move_count_linear = 21, 30, step 12;
    move_count_square = 3, 2, step 2;
    move_count_losing = 310, 389, step 140;
    /// A move with this much less priority than the best is dropped: a base, and more for each turn.
    gap_base = 1050, 990, step 400;
    gap_per_turn = 390, 650, step 120;
    base_reduction = 4, -2, step 8;
    /// Reduction for the product of the logarithms of depth and move number.
    late_move_reduction = 43, 40, step 30;
    /// Reduction for each log-odds of priority below the best.
    gap_reduction = 12, 11, step 4;
    cut_reduction = 0, 18, step 10;
    /// Reduction of a four that only puts off a defence.
    delay_reduction = 0, 15, step 12;
    pv_relief = 12, 17, step 10;
    forcing_relief = 0, 0, step 10;
    /// Depth lost by a node that the transposition table has no move for.
    internal_iterative_reduction = 5, 11, step 9;
    /// Depth that a four costs; its block is free.
    four_cost = 16, 9, step 7;
    /// Depth that an open three costs, and the answer to it.
    three_cost = 11, 8, step 5;
    defence_cost = 13, 8, step 5;
    /// The table's move is extended if all others fall this far short, for each turn of depth.
    singular_margin = 11, 15, step 6;
    singular_depth = 124, 170, step 30;
    singular_extension = 8, 4, step 8;
    /// Priority added for the move that last refuted the same move, and the same depth of the tree.
    counter_bonus = 350, 544, step 350;
    killer_bonus = 330, 359, step 350;
    /// Priority added for the point on which the opponent has just refuted another move.
    refutation_bonus = 0, 1400, step 500;
    /// The most priority by which a root move is reduced less for the nodes that it has taken.
    rival_bonus = 0, 1200, step 700;
    /// The most priority that a move gains or loses by its cutoffs, and the gain for each turn squared.
    history_limit = 850, 1735, step 600;
    history_bonus = 7, 22, step 6;
    /// The network refines moves whose base logit is within this of the best: a base, and
    /// more for each turn of depth, up to the gap that it was trained with.
    refinement_base = 0, 900, step 400;
    refinement_per_turn = 0, 250, step 150;
    /// On a game's clock, the percentage of its usual time that a move gets if the best move has taken all the
    /// nodes so far, and if it has taken none.
    time_settled = 35, 35, step 15;
    time_unsettled = 220, 220, step 50;
}
