//! The sounds and buzzes that answer what happens.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A card is put down, a square is marked, or an answer is given.
    Move,
    /// Something is gained, as when a card goes home.
    Gain,
    /// The run has come to so many cards.
    Run(usize),
    Refusal,
    Win,
}

/// A plucked tone.
pub struct Note {
    pub hertz: f32,
    pub start_ms: u16,
    pub length_ms: u16,
}

const fn note(hertz: f32, start_ms: u16, length_ms: u16) -> Note {
    Note { hertz, start_ms, length_ms }
}

/// Two octaves of a major scale, which a run climbs.
const SCALE: [f32; 15] = [
    392.0, 440.0, 493.9, 523.3, 587.3, 659.3, 740.0, 784.0, 880.0, 987.8, 1046.5, 1174.7, 1318.5,
    1480.0, 1568.0,
];

impl Cue {
    pub fn notes(self) -> Vec<Note> {
        match self {
            Self::Move => vec![note(330.0, 0, 60)],
            Self::Gain => vec![note(587.3, 0, 110), note(880.0, 60, 170)],
            Self::Run(cards) => vec![note(SCALE[cards.clamp(1, SCALE.len()) - 1], 0, 170)],
            Self::Refusal => vec![note(174.6, 0, 90), note(146.8, 90, 140)],
            Self::Win => vec![
                note(523.3, 0, 260),
                note(659.3, 110, 260),
                note(784.0, 220, 260),
                note(1046.5, 330, 700),
            ],
        }
    }

    pub fn buzz_ms(self) -> u32 {
        match self {
            Self::Move => 8,
            Self::Gain | Self::Run(_) => 15,
            Self::Refusal => 45,
            Self::Win => 120,
        }
    }
}
