use parlor_engine::{Context, Millis};

const LENGTH: [Millis; 2] = [20_000, 60_000];
/// How long before the end the ticking quickens. Each is drawn, so that nobody can count down from it.
const WARNINGS: [[Millis; 2]; 2] = [[9_000, 18_000], [2_000, 8_000]];

#[derive(Clone, Debug, PartialEq)]
pub struct Fuse {
    /// When the ticking quickens, and last of all when the bomb bursts.
    pub changes: [Millis; 3],
    /// How many of them have passed.
    pub heat: usize,
}

impl Fuse {
    pub fn light(cx: &mut Context) -> Self {
        let mut between =
            |[least, most]: [Millis; 2]| least + cx.rng.below((most - least + 1) as usize) as Millis;
        let end = cx.now + between(LENGTH);
        let [first, second] = WARNINGS.map(|warning| end - between(warning));
        Self { changes: [first, second, end], heat: 0 }
    }

    pub fn next_change(&self) -> Millis {
        self.changes[self.heat]
    }

    pub fn is_at_its_end(&self) -> bool {
        self.heat == WARNINGS.len()
    }
}
