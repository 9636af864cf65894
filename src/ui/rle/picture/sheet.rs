//! What is printed: an empty grid, and the runs to fill it from.

use yew::prelude::*;

/// `colours` has the name of each.
pub fn sheet(width: usize, colours: &[&str], runs: &str) -> Html {
    let row = |(index, line): (usize, &str)| {
        let numbers: Vec<&str> = line.split(' ').collect();
        let pairs = numbers.chunks(2).map(|pair| html! { <span>{ pair.join(" ") }</span> });
        html! { <li><b>{ format!("Row {}", index + 1) }</b><div>{ for pairs }</div></li> }
    };
    let rows = runs.lines().count();
    html! {
        <section class="to-decode" style={format!("--rows:{rows};--columns:{width}")}>
            <h2>{ "Decode the picture" }</h2>
            <p>{ "Name: ______________________________" }</p>
            <p>{ format!("Each pair is a count, then a colour: {}.", colours.join(", ")) }</p>
            { empty_grid(rows, width) }
            <ol>{ for runs.lines().enumerate().map(row) }</ol>
        </section>
    }
}

fn empty_grid(rows: usize, columns: usize) -> Html {
    let row = |number: usize| html! { <><b>{ number }</b>{ for (0..columns).map(|_| html! { <i /> }) }</> };
    html! { <div class="blank">{ for (1..=rows).map(row) }</div> }
}
