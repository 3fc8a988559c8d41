use madang_core::Rng;

#[test]
fn a_stream_follows_its_seed_and_name_alone() {
    let first = |seed, name| Rng::stream(seed, name).next_u64();
    assert_eq!(first(1, "cards"), first(1, "cards"));
    assert_ne!(first(1, "cards"), first(1, "loot"));
    assert_ne!(first(1, "cards"), first(2, "cards"));
}

#[test]
fn draws_are_in_range_and_in_proportion() {
    let mut dice = Rng::stream(3, "test");
    let mut counts = [0i32; 4];
    for _ in 0..8000 {
        assert!(dice.below(7) < 7 && (0.0..1.0).contains(&dice.unit()));
        counts[dice.weighted([1.0, 0.0, 3.0, -2.0].into_iter()).unwrap()] += 1;
    }
    assert_eq!((counts[1], counts[3]), (0, 0));
    assert!((counts[0] - 2000).abs() < 150, "{counts:?}");
    assert_eq!(dice.weighted([0.0].into_iter()), None);
    assert_eq!(dice.pick::<u8>(&[]), None);
}
