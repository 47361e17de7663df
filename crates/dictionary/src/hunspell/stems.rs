//! A `.dic` file: the stems and their flags.

/// One text and an index into it, since a map of strings would take several times the memory.
pub struct Stems {
    /// Lines of `stem/flags`, with the stem in lower case.
    text: String,
    /// Each stem's hash and where its line starts, sorted.
    index: Vec<(u32, u32)>,
}

impl Stems {
    /// Abbreviations are left out, and so are names unless they look like the language's nouns.
    pub fn parse(file: &str, nouns_have_capitals: bool) -> Self {
        let (mut text, mut index) = (String::new(), Vec::new());
        // The first line is a count. What follows a blank is a comment or grammar.
        for entry in file.lines().skip(1).filter_map(|line| line.split([' ', '\t']).next()) {
            let (stem, flags) = entry.split_once('/').unwrap_or((entry, ""));
            let mut letters = stem.chars();
            let starts_well = letters.next().is_some_and(|first| nouns_have_capitals || first.is_lowercase());
            let Ok(start) = u32::try_from(text.len()) else { break };
            if starts_well && letters.all(char::is_lowercase) {
                let stem = stem.to_lowercase();
                index.push((hash(&stem), start));
                text.extend([&stem, "/", flags, "\n"]);
            }
        }
        index.sort_unstable();
        text.shrink_to_fit();
        index.shrink_to_fit();
        Self { text, index }
    }

    pub fn is_empty(&self) -> bool {
        self.index.is_empty()
    }

    /// The flags, as written, of each entry with this stem.
    pub fn flags_of(&self, stem: &str) -> impl Iterator<Item = &str> {
        let wanted = hash(stem);
        let first = self.index.partition_point(|&(hash, _)| hash < wanted);
        let alike = self.index[first..].iter().take_while(move |&&(hash, _)| hash == wanted);
        alike.filter_map(move |&(_, start)| {
            self.text[start as usize..].lines().next()?.strip_prefix(stem)?.strip_prefix('/')
        })
    }
}

/// FNV-1a.
fn hash(stem: &str) -> u32 {
    stem.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
