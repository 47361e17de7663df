//! One suite for both stores, and what is particular to each.

mod jetstream;
mod sqlite;
mod suite;

use super::{Position, Record, Store};

/// Where a store keeps its data.
trait Place {
    /// As after a restart, or on another node.
    async fn open(&self) -> Box<dyn Store>;
}

async fn append(store: &dyn Store, at: &mut Position, record: Record) {
    store.append(at, record, 100).await.unwrap();
    at.sequence += 1;
}

/// Runs the suite on a place, which is `None` where it cannot be had.
macro_rules! run_suite {
    ($place:expr) => {
        $crate::store::tests::run_suite!(
            $place;
            a_room_comes_back_as_its_last_snapshot_and_the_journal_since,
            only_the_latest_owner_can_write_and_only_in_sequence,
            of_owners_who_race_each_finds_every_write_that_was_accepted_before,
            records_of_many_megabytes_come_back_whole,
            a_deleted_room_is_gone_and_its_code_is_free,
            expiry_spares_rooms_in_use_and_those_set_aside,
            budgets_hold_for_a_room_and_for_all_across_a_restart_until_the_next_day,
            spenders_who_race_never_pass_a_budget
        );
    };
    ($place:expr; $($test:ident),*) => {$(
        #[tokio::test]
        async fn $test() {
            if let Some(place) = $place {
                super::suite::$test(&place).await;
            }
        }
    )*};
}
use run_suite;
