use popwizz_arcade::Pace;

#[test]
fn ten_seconds_are_six_hundred_ticks_at_any_frame_rate() {
    for rate in [7, 30, 60, 144, 1000] {
        let mut pace = Pace::default();
        let ticks: usize = (0..10 * rate)
            .map(|_| {
                pace.add(1.0 / rate as f32);
                std::iter::from_fn(|| pace.take().then_some(())).count()
            })
            .sum();
        assert!((599..=600).contains(&ticks), "{ticks} at {rate}");
    }
}
