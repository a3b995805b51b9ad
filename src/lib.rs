//! Tic-tac-toe and gomoku.
