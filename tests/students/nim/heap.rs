use std::io;

fn ask(question: &str) -> String {
    println!("{question}");
    let mut line = String::new();
    io::stdin().read_line(&mut line).expect("could not read");
    line.trim().to_lowercase()
}

fn ask_number(question: &str) -> i32 {
    ask(question).parse().expect("that was not a number")
}

fn main() {
    loop {
        let mut heap = ask_number("Size of the heap?");
        while heap < 1 {
            heap = ask_number("Too small. Size of the heap?");
        }
        let loser = loop {
            let mine = ask_number("Your move:");
            if !(1..=2).contains(&mine) || mine > heap {
                println!("Can't take {mine} from {heap}.");
                continue;
            }
            heap -= mine;
            println!("heap after you: {heap}");
            if heap == 0 {
                break "Human";
            }
            heap -= if heap % 3 == 0 { 2 } else { 1 };
            println!("heap after bot: {heap}");
            if heap == 0 {
                break "Bot";
            }
        };
        println!("{loser} emptied the heap and loses.");
        match ask("Type y to restart, anything else to exit.").as_str() {
            "y" | "yes" => println!(),
            _ => break,
        }
    }
}
