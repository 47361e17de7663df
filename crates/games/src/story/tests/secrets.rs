use super::player::{Style, next};
use super::*;

#[test]
fn hidden_lore_is_in_no_view_text_or_prompt() {
    for seed in 0..8 {
        let (mut session, mut rng) = (Session::begun(seed), Rng::from_number(seed));
        while session.view().headline.is_none() {
            session.0.act(PLAYER, next(&session.view(), Style::Thorough, &mut rng)).unwrap();
            // In another language a prompt has the board's phrases too.
            let abroad = Story { language: "de".into(), ..session.0.state().clone() };
            let mut shown = abroad.prompt().expect("each turn is retold").text;
            session.0.go_on_without_model();
            shown += &session.text();
            let mut story = session.0.state().clone();
            for page in Page::ALL.into_iter().filter(|_| story.step.is_multiple_of(8)).collect::<Vec<_>>() {
                story.page = Some(page);
                shown += &serde_json::to_string(&story.view(Viewer::Public)).unwrap();
            }
            let now = story.now.as_ref().unwrap();
            for lore in Lore::all() {
                let text = now.teller.voice(&now.tale).say(&now.tale.entry(lore).part(1));
                // JSON escapes quotation marks, so look for the longest run without any.
                let sample = text.split('"').max_by_key(|run| run.len()).unwrap();
                if !now.tale.knows(lore) {
                    assert!(!shown.contains(sample), "seed {seed} shows {lore:?}");
                } else if now.tale.changes.contains(&Change::Learned(lore)) {
                    assert!(shown.contains(sample), "this search would not find a leak");
                }
            }
        }
    }
}
