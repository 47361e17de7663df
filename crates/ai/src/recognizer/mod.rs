//! Names what a drawing shows, among the 345 categories of Quick, Draw!. See docs/recognizer.md.

mod ink;
mod network;
mod planes;
mod shading;
mod subject;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use parlor_canvas::Op;
use parlor_engine::Rng;

use network::Network;
pub use planes::{PLANES, Planes, SIDE};

/// A drawing is judged against its word and this many others.
pub const RIVALS: usize = 60;
/// A top pick this likely counts as recognised.
pub const GATE: f32 = 0.75;

struct Model {
    network: Network,
    names: Vec<String>,
    concepts: Vec<String>,
}

static MODEL: LazyLock<Model> = LazyLock::new(|| {
    let (network, names) =
        Network::read(include_bytes!("../../model/doodles.weights")).expect("the embedded weights are whole");
    let concepts = names.iter().map(|name| concept_id(name)).collect();
    Model { network, names, concepts }
});

/// The id that the decks of every language give to the thing with this English name.
pub fn concept_id(name: &str) -> String {
    name.trim().to_lowercase().replace(' ', "-")
}

/// Something that the recogniser knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Category(usize);

impl Category {
    pub fn all() -> impl ExactSizeIterator<Item = Self> {
        (0..MODEL.names.len()).map(Self)
    }

    pub fn of_concept(concept: &str) -> Option<Self> {
        MODEL.concepts.iter().position(|known| known == concept).map(Self)
    }

    /// As the data set has it, in English.
    pub fn name(self) -> &'static str {
        &MODEL.names[self.0]
    }

    pub fn concept(self) -> &'static str {
        &MODEL.concepts[self.0]
    }
}

/// What the recogniser makes of one picture.
pub struct Look {
    logits: Vec<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement {
    /// How likely the word is, among itself and its rivals.
    pub score: f32,
    pub is_top: bool,
    /// The likeliest of the rivals.
    pub closest_rival: Category,
}

impl Judgement {
    pub fn is_recognized(&self) -> bool {
        self.score >= GATE
    }
}

impl Look {
    /// `None` where no line shows.
    pub fn at(ops: &[Op]) -> Option<Self> {
        let whole = ink::lines(ops);
        // Scenery would shrink the subject out of sight, but a far part may be what tells it. The surer look counts.
        let looks = [subject::lines(&whole), Some(whole)].into_iter().flatten().filter_map(Self::at_lines);
        let sureness = |look: &Self| look.rank(Category::all())[0].1;
        looks.max_by(|a, b| sureness(a).total_cmp(&sureness(b)))
    }

    fn at_lines(lines: Vec<Vec<ink::Place>>) -> Option<Self> {
        let planes = Planes::of_lines(lines)?;
        // Training mirrors drawings, so the mirror image is a second opinion.
        let logits = (MODEL.network.logits(&planes) + MODEL.network.logits(&planes.mirrored())) / 2.0;
        Some(Self { logits: logits.to_vec() })
    }

    /// The likeliest first, with likelihoods that add up to 1.
    pub fn rank(&self, among: impl IntoIterator<Item = Category>) -> Vec<(Category, f32)> {
        let mut ranked: Vec<_> =
            among.into_iter().map(|category| (category, self.logits[category.0])).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        let highest = ranked.first().map_or(0.0, |first| first.1);
        let total: f32 = ranked.iter().map(|(_, logit)| (logit - highest).exp()).sum();
        ranked.into_iter().map(|(category, logit)| (category, (logit - highest).exp() / total)).collect()
    }

    pub fn judge(&self, word: Category, rng: &mut Rng) -> Judgement {
        let mut rivals: Vec<Category> = Category::all().filter(|other| *other != word).collect();
        rng.shuffle(&mut rivals);
        let ranked = self.rank(rivals.into_iter().take(RIVALS).chain([word]));
        let is_top = ranked[0].0 == word;
        let closest_rival = ranked[usize::from(is_top)].0;
        let score = ranked.iter().filter(|pick| pick.0 == word).map(|pick| pick.1).sum();
        Judgement { score, is_top, closest_rival }
    }
}
