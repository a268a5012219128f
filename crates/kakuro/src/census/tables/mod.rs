//! The census by frontier tables. Its cost grows with the width of a diagram, not with its size.
//!
//! A *region* is some cells and some clues. Its *state* is the digits that it takes in each run
//! that it leaves open. Once its clues are chosen, its *table* says of each state whether no
//! filling, one or several reach it. The rest of the diagram sees nothing but that table, so clue
//! sets with equal tables merge, and only their number is kept, as the table's *weight*.
//!
//! A clue counts as taking the digits that its run does not use. Then the cells and the clue of a
//! run share out all the digits, and one operation does everything:
//!
//! ```text
//!     a cell  {4}             ─┬─ {1 4} ─┐
//!     a cell  {1}             ─┘         ├─ {1 2 3 4 5 6 8 9}, which leaves the last cell a 7
//!     a clue  {2 3 5 6 8 9}   ───────────┘
//! ```
//!
//! Two regions are *joined* by uniting the states that share no digit, and a run that has every
//! digit is closed.
//!
//! The joins form a tree (`tree`), chosen by predicted and measured sizes (`forecast`, `planner`).
//! Each makes an `ensemble` of tables (`join`), except the last, which only counts (`pairing`).

mod counter;
mod ensemble;
mod forecast;
mod images;
mod invariant;
mod join;
mod meter;
mod mirror;
mod pairing;
mod piece;
mod planner;
mod price;
mod product;
mod program;
mod region;
mod state;
mod table_group;
mod table_set;
mod tree;
mod wings;

pub(super) use self::counter::CountTarget;
pub(super) use self::invariant::count_invariant;
pub(super) use self::planner::plan_whole;
pub(super) use self::program::{JoinProgram, TableAllowance};
