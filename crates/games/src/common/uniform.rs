/// Pearson's test that counts are in proportion to `weights`. Fair chance fails it about once in
/// 10,000 seeds.
#[track_caller]
pub fn assert_proportions(counts: &[usize], weights: &[usize]) {
    let per_weight = counts.iter().sum::<usize>() as f64 / weights.iter().sum::<usize>() as f64;
    let expected = weights.iter().map(|&weight| weight as f64 * per_weight);
    assert!(expected.clone().all(|expected| expected >= 20.0), "too few samples to tell");
    let statistic: f64 = counts
        .iter()
        .zip(expected)
        .map(|(&count, expected)| (count as f64 - expected).powi(2) / expected)
        .sum();
    // Wilson and Hilferty's approximation of the chi-squared quantile.
    let freedom = (counts.len() - 1) as f64;
    let variance = 2.0 / (9.0 * freedom);
    let limit = freedom * (1.0 - variance + 3.72 * variance.sqrt()).powi(3);
    assert!(statistic < limit, "{counts:?} are not in proportion: {statistic:.1} against {limit:.1}");
}

#[track_caller]
pub fn assert_uniform(counts: &[usize]) {
    assert_proportions(counts, &vec![1; counts.len()]);
}

#[test]
#[should_panic(expected = "not in proportion")]
fn a_slightly_loaded_die_is_noticed() {
    assert_uniform(&[1950, 1950, 1950, 1950, 1950, 2250]);
}
