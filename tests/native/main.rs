//! The models, the saves and the console.
#![cfg(not(target_arch = "wasm32"))]

mod aces_up;
mod animals;
mod cards;
mod carpet;
mod challenges;
mod console;
mod days;
mod described;
mod fair_play;
mod formats;
mod history;
mod joining;
mod klondike;
mod klondike_solver;
mod mend;
mod messages;
mod mutation;
mod narcotic;
mod narcotic_coach;
mod narcotic_habits;
mod owl;
mod owl_mending;
mod own_games;
#[cfg(unix)]
mod platforms;
mod riddle;
mod saves;
mod second_tap;
mod sets;
mod sheet;
mod shelf;
mod solver;
mod support;
mod table;
mod thinking;
mod tictactoe;
mod trail;
mod ultimate;
mod vault;
mod words;
mod zoo;

#[path = "../oracles/asker.rs"]
mod asker;
#[path = "../oracles/chooser.rs"]
mod chooser;
#[path = "../oracles/player.rs"]
mod player;
