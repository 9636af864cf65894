//! A line chart. Each line has its own dashes as well as its own colour.

use yew::prelude::*;

/// More points than this could not be told apart.
const MOST_POINTS: usize = 1000;

pub struct Series {
    pub name: String,
    pub points: Vec<(u64, usize)>,
}

/// The upright axis runs from 0 to `top`. The other has a label at its `start` and at its `end`.
pub fn line_chart(caption: &str, series: &[Series], top: usize, [start, end]: [String; 2]) -> Html {
    let xs = || series.iter().flat_map(|series| &series.points).map(|point| point.0);
    let first = xs().min().unwrap_or(0);
    let last = xs().max().unwrap_or(0);
    let line = |index: usize, points: String| html! { <polyline class={format!("series-{index}")} {points} /> };
    let lines = series.iter().enumerate().map(|(index, series)| {
        let sampled = series.points.iter().step_by(series.points.len() / MOST_POINTS + 1).chain(series.points.last());
        let place = |&(x, y): &(u64, usize)| {
            format!(
                "{},{} ",
                (x - first) * 1000 / (last - first).max(1),
                1000 - (y as u64 * 1000 / top.max(1) as u64).min(1000)
            )
        };
        line(index, sampled.map(place).collect())
    });
    let keys = series.iter().enumerate().map(|(index, series)| {
        html! {
            <li><svg viewBox="0 0 36 8" aria-hidden="true">{ line(index, "0,4 36,4".into()) }</svg>{ &series.name }</li>
        }
    });
    html! {
        <figure class="chart">
            <figcaption>{ caption }</figcaption>
            <div class="axis y"><span>{ top }</span><span>{ "0" }</span></div>
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true">{ for lines }</svg>
            <div class="axis x"><span>{ start }</span><span>{ end }</span></div>
            <ul translate="no">{ for keys }</ul>
        </figure>
    }
}
