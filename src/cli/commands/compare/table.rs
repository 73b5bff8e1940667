//! The table that `compare` shows people. Its widths are fixed, so that rows can come one by one.

use ninefold_ops::Status;
use ninefold_ops::compare::{Figure, Row};

/// Each column's heading, and its width: negative to align it left.
const COLUMNS: [(&str, isize); 13] = [
    ("strategy", -14),
    ("threads", 7),
    ("status", -8),
    ("time", 8),
    ("±", 8),
    ("speed-up", 8),
    ("set-up", 8),
    ("solving", 8),
    ("nodes", 8),
    ("messages", 9),
    ("hits", 4),
    ("rounds", 8),
    ("nodes by thread", 0),
];

pub fn heading() -> String {
    align(COLUMNS.map(|(heading, _)| heading.to_owned()))
}

pub fn line(row: &Row, status: Status, reason: Option<&str>) -> String {
    let or_dash = |text: Option<String>| text.unwrap_or_else(|| "-".to_owned());
    let count = |mean: Figure| format!("{:.0}", mean.0);
    let duration = |milliseconds: Figure| time(milliseconds.0 / 1e3);
    let by_thread =
        |nodes: &Vec<Figure>| nodes.iter().copied().map(count).collect::<Vec<_>>().join(" ");
    let mut line = align([
        row.strategy.clone(),
        row.threads.to_string(),
        status.name().to_owned(),
        duration(row.mean_ms),
        or_dash((row.runs > 1).then(|| duration(row.deviation_ms))),
        or_dash(row.speed_up.map(|ratio| format!("{:.2}×", ratio.0))),
        or_dash(row.set_up_ms.map(duration)),
        or_dash(row.solving_ms.map(duration)),
        count(row.nodes),
        or_dash(row.messages.map(count)),
        or_dash(row.hits.map(count)),
        or_dash(row.rounds.map(count)),
        or_dash(row.nodes_by_thread.as_ref().map(by_thread)),
    ]);
    if status == Status::Timeout {
        let cause = reason.unwrap_or("ran out of time");
        line += &format!("  (run {} {cause})", row.runs + 1);
    }
    line
}

fn align(cells: [String; COLUMNS.len()]) -> String {
    let padded = cells.iter().zip(COLUMNS).map(|(text, (_, width))| match width.unsigned_abs() {
        room if width < 0 => format!("{text:<room$}"),
        room => format!("{text:>room$}"),
    });
    padded.collect::<Vec<_>>().join("  ")
}

/// About three figures, in the unit that suits them.
pub fn time(seconds: f64) -> String {
    let (value, unit) = match seconds {
        0.9995.. => (seconds, "s"),
        0.000_999_5.. => (seconds * 1e3, "ms"),
        _ => (seconds * 1e6, "µs"),
    };
    let decimals = usize::from(value < 99.95) + usize::from(value < 9.995);
    format!("{value:.decimals$} {unit}")
}
