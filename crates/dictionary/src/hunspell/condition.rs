/// What a stem must start or end with to take an affix, such as `[^aeiou]y`.
pub struct Condition(Vec<Place>);

struct Place {
    letters: Box<str>,
    /// Any letter but these.
    excludes: bool,
}

impl Condition {
    pub fn parse(pattern: &str) -> Self {
        let mut signs = pattern.chars();
        let mut places = Vec::new();
        while let Some(sign) = signs.next() {
            let set: String = match sign {
                '[' => signs.by_ref().take_while(|&sign| sign != ']').collect(),
                '.' => "^".into(),
                letter => letter.into(),
            };
            places
                .push(Place { letters: set.trim_start_matches('^').into(), excludes: set.starts_with('^') });
        }
        Self(places)
    }

    pub fn fits_start(&self, stem: &str) -> bool {
        let mut letters = stem.chars();
        self.0.iter().all(|place| place.takes(letters.next()))
    }

    pub fn fits_end(&self, stem: &str) -> bool {
        let mut letters = stem.chars();
        self.0.iter().rev().all(|place| place.takes(letters.next_back()))
    }
}

impl Place {
    fn takes(&self, letter: Option<char>) -> bool {
        letter.is_some_and(|letter| self.letters.contains(letter) != self.excludes)
    }
}
