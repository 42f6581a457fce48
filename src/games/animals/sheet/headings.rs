//! What people call their columns and rows.

use super::marks::is_among;

pub(super) const ANIMALS: &str = "animal animals creature species pet minibeast minibeasts animales \
    especie mascota bicho tier tiere tierart animale dier";
pub(super) const NAMES: &str = "name names nombre nom nome naam";
/// An "Animal group" is no animal.
pub(super) const CLASSES: &str = "group type kind class family or grupo tipo clase familia o";
/// Such a column is full of animals, but not of the table's.
pub(super) const FOOD: &str = "eat eats eaten food diet predator predators come comida dieta";
/// Such a column is worth asking about, though each animal has a value of its own.
pub(super) const TOPICS: &str = "habitat home colour color sound hábitat sonido";
/// Such a column says nothing of the animals.
pub(super) const ASIDES: &str = "timestamp date email pupil student teacher your notes note comment \
    comments remarks fecha temporal correo tu curso alumno alumna notas zeitstempel schüler";
/// The same if they end the heading, as they do not in "No. legs".
pub(super) const SERIALS: &str = "id no nr #";
/// Here a 2 among noughts and ones is no slip.
pub(super) const COUNTS: &str =
    "number many legs wings horns humps toes número cuántas cuántos patas alas cuernos";
/// The corner of a table that has its questions down the side.
pub(super) const FEATURES: &str = "feature features characteristic characteristics trait traits \
    question questions característica características rasgo pregunta preguntas merkmal frage";
/// A question that opens so is not answered by yes or no.
pub(super) const OPEN_QUESTIONS: &str =
    "what which where when who how qué cuál dónde cuándo cómo cuántas cuántos";
/// One that opens so is, unless it offers a choice.
pub(super) const CLOSED_QUESTIONS: &str = "is are can do does has have es tiene puede";
pub(super) const CHOICES: &str = "or o ou oder";
pub(super) const TOTALS: &str =
    "total totals total: sum count average suma summe gesamt totale totaal";
/// What stands alone in a row, above the animals of its kind.
pub(super) const GROUPS: &str =
    "mammals birds reptiles amphibians insects mamíferos aves anfibios peces insectos";

/// The words in which each of the game's languages asks about an animal.
const TRAITS: [(&str, &str); 2] = [
    ("en", "is can does has have lays lives eats flies swims fur wings legs feathers scales tail"),
    ("es", "tiene puede pone vive come vuela nada ladra pelo alas patas plumas escamas cola"),
];

/// Takes a heading in lower case.
pub(super) fn words(heading: &str) -> impl Iterator<Item = &str> {
    heading.split(|c: char| !c.is_alphanumeric() && c != '#').filter(|word| !word.is_empty())
}

pub(super) fn has_word(heading: &str, list: &str) -> bool {
    words(&heading.to_lowercase()).any(|word| is_among(list, word))
}

/// Whether it reads as a question about an animal, with a question mark or without.
pub(super) fn asks(heading: &str) -> bool {
    heading.ends_with('?') || TRAITS.iter().any(|(_, traits)| has_word(heading, traits))
}

/// The language in which most of the headings ask, if it is one of the game's.
pub(super) fn language<'a>(headings: impl Iterator<Item = &'a str>) -> Option<&'static str> {
    let [(english, in_english), (spanish, in_spanish)] = TRAITS;
    let lead = |heading: &str| {
        let is_spanish = heading.starts_with('¿') || has_word(heading, in_spanish);
        i32::from(has_word(heading, in_english)) - i32::from(is_spanish)
    };
    match headings.map(lead).sum::<i32>() {
        0 => None,
        lead => Some(if lead > 0 { english } else { spanish }),
    }
}
