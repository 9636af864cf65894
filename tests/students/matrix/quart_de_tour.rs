// TP 4 : rotation d'une matrice
use std::io::{self, Write};

fn demander(invite: &str) -> String {
    print!("{invite}");
    io::stdout().flush().unwrap();
    let mut ligne = String::new();
    io::stdin().read_line(&mut ligne).unwrap();
    ligne
}

fn afficher(nom: &str, m: &[Vec<i32>]) {
    let mut somme: i64 = 0;
    println!("{nom} =");
    for ligne in m {
        let cases: Vec<String> = ligne.iter().map(|x| x.to_string()).collect();
        println!("  ( {} )", cases.join(" ; "));
        somme += ligne.iter().map(|&x| x as i64).sum::<i64>();
    }
    println!("  {} cases, somme de contrôle : {somme}", m.len() * m.len());
}

fn main() {
    let n: usize = demander("Nombre de lignes : ").trim().parse().expect("entier attendu");
    let mut m: Vec<Vec<i32>> = Vec::new();
    for i in 1..=n {
        let ligne = demander(&format!("L{i} : "));
        m.push(ligne.split_whitespace().map(|x| x.parse().unwrap()).collect());
    }
    let tournee: Vec<Vec<i32>> = (0..n).map(|j| m.iter().rev().map(|ligne| ligne[j]).collect()).collect();
    afficher("M1 (avant)", &m);
    afficher("M2 (après un quart de tour)", &tournee);
}
