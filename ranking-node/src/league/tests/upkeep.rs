//! A league that has grown old, lost seals, or had a wrong clock.

use std::cell::Cell;

use super::*;

/// Counts the bytes of a peer's answers.
struct Metered<'a>(&'a Peer, Cell<usize>);

impl Source for Metered<'_> {
    async fn ask(&self, request: Request) -> Result<Response, PullError> {
        let response = self.0.ask(request).await?;
        self.1
            .update(|bytes| bytes + borsh::object_length(&response).unwrap());
        Ok(response)
    }
}

#[tokio::test]
async fn a_result_costs_as_much_after_many_restarts_as_after_one() {
    let mut costs = Vec::new();
    for restarts in [1, 200] {
        let old =
            (0..restarts).flat_map(|chain| renamings(&mut sealer(WITNESS, chain), "Old", 0..1));
        let source = Peer::new(&[WITNESS], old.collect()).await;
        let (node, metered) = (
            Peer::new(&[WITNESS], vec![]).await,
            Metered(&source, 0.into()),
        );
        let pull = Pull {
            source: &metered,
            store: &node.store,
            policy: &node.policy,
        };
        let bookmark = pull.resume(None).await.unwrap().bookmark;
        assert_eq!(node.seals().await, u64::from(restarts));
        let new = renamings(&mut sealer(WITNESS, 255), "New", 5..6);
        source
            .store
            .admit(vec![Kept::checked(new[0].clone())])
            .await
            .unwrap();
        metered.1.set(0);
        assert!(pull.resume(bookmark).await.unwrap().is_partial);
        assert_eq!(node.name().await, "New 5");
        costs.push(metered.1.get());

        // Another opening's bookmark, as after a restart, means nothing.
        let restarted = Peer::new(&[WITNESS], branch("A", 9)).await;
        let pull = Pull {
            source: &restarted,
            store: &node.store,
            policy: &node.policy,
        };
        assert!(!pull.resume(bookmark).await.unwrap().is_partial);
    }
    assert_eq!(costs[0], costs[1]);
}

#[tokio::test]
async fn a_loss_shows_until_the_league_has_given_it_back() {
    let source = Peer::new(&[WITNESS], branch("A", 9)).await;
    let mut node = Peer::new(&[WITNESS], branch("A", 9)).await;
    let journal = node._dir.path().join("journal");
    let file = std::fs::File::options().write(true).open(journal).unwrap();
    file.set_len(file.metadata().unwrap().len() - 1).unwrap();
    let noticed = async {
        while node.store.health().loss.is_none() {
            tokio::time::sleep(std::time::Duration::from_millis(50)).await;
        }
    };
    tokio::time::timeout(std::time::Duration::from_secs(60), noticed)
        .await
        .unwrap();

    let other = renamings(&mut sealer(WITNESS, 1), "Other", 50..51);
    node.pull(&Peer::new(&[WITNESS], other).await).await;
    let loss = node.store.health().loss.unwrap();
    assert!(loss.contains("missing 1 acknowledged seal (0 by"), "{loss}");
    node.pull(&source).await;
    assert_eq!((node.seals().await, node.store.health().loss), (10, None));
}

#[tokio::test]
async fn a_name_taken_under_a_wrong_clock_can_be_changed_on_every_node() {
    let node = Peer::new(&[], vec![]).await;
    for (name, time) in [
        ("Next year", 400 * DAY),
        ("Ada", 35 * DAY),
        ("Ab", 36 * DAY),
    ] {
        node.store.seal(renaming(7, name, time)).await.unwrap();
        assert_eq!(node.name().await, name);
    }
    let mut other = Peer::new(&[], vec![]).await;
    other.pull(&node).await;
    assert_eq!(other.name().await, "Ab");
}
