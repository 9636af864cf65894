use std::io::{self, Write};

fn lire(invite: &str) -> String {
    print!("{invite}");
    io::stdout().flush().unwrap();
    let mut ligne = String::new();
    if io::stdin().read_line(&mut ligne).unwrap() == 0 {
        std::process::exit(0);
    }
    ligne.trim().to_string()
}

fn aller(etage: &mut usize, but: usize, visites: &mut Vec<bool>) {
    while *etage != but {
        if *etage < but {
            *etage += 1;
        } else {
            *etage -= 1;
        }
        visites[*etage] = true;
        if *etage == 1 {
            println!("1er étage");
        } else {
            println!("{etage}e étage");
        }
    }
    println!("Ouverture des portes.");
}

fn main() {
    let mut etage = 1;
    let mut visites = vec![false; 100];
    loop {
        match lire("Choix (s = étage, f = incendie, q = quitter) : ").as_str() {
            "s" => match lire("Quel étage ? ").parse::<usize>() {
                Ok(but) if (1..=100).contains(&but) => aller(&mut etage, but, &mut visites),
                _ => println!("Cet étage n'existe pas."),
            },
            "f" => {
                println!("Danger ! Évacuez l'immeuble !");
                aller(&mut etage, 1, &mut visites);
            }
            "q" => break,
            _ => println!("Choix inconnu."),
        }
    }
    let total = visites.iter().filter(|v| **v).count();
    println!("Au revoir ! Étages visités : {total}");
}
