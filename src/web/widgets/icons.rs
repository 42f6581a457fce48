//! Outlines on a 24×24 grid.

pub const BACK: &str = "M15 5l-7 7 7 7";
pub const NEXT: &str = "M9 5l7 7-7 7";
pub const DOWN: &str = "M5 9l7 7 7-7";
pub const CLOSE: &str = "M6 6l12 12M18 6L6 18";
pub const HELP: &str =
    "M8.500 8.500a3.500 3.500 0 1 1 5.300 3c-1.200.7-1.800 1.400-1.800 3M12 18.500v.1";
pub const MENU: &str = "M5 7h14M5 12h14M5 17h14";
pub const UNDO: &str = "M9 5L4 10l5 5M4 10h10.500a4.500 4.500 0 0 1 0 9H11";
pub const REDO: &str = "M15 5l5 5-5 5M20 10H9.500a4.500 4.500 0 0 0 0 9H13";
pub const HINT: &str = "M10 21h4M9.500 17c0-3-3.500-4-3.500-8a6 6 0 0 1 12 0c0 4-3.500 5-3.500 8z";
pub const PENCIL: &str = "M4 20l1-5L16 4l4 4L9 19zM13.500 6.500l4 4";
pub const SPEAKER: &str =
    "M4 9.500v5h3.500l4.500 4v-13l-4.500 4zM15.500 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12";
pub const PLAY: &str = "M7 5l12 7-12 7z";
pub const EYE: &str = "M2 12q10-13 20 0q-10 13-20 0zM12 9.500a2.500 2.500 0 1 0 .1 0";
pub const BOOK: &str = "M12 7q-4-3-9-2v13q5-1 9 2q4-3 9-2V5q-5-1-9 2v13";
pub const PLUS: &str = "M12 5v14M5 12h14";
pub const MINUS: &str = "M5 12h14";
pub const FIT: &str = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
pub const ERASE: &str = "M9 5h12v14H9l-6-7zM12 9.500l5 5M17 9.500l-5 5";
pub const BARS: &str = "M6 19V5M12 19v-9M18 19v-4";
pub const MOVE: &str = "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3";
