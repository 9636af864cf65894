// Лабораторная работа №2
use std::io;

fn main() {
    println!("Введите строку из букв A-Z:");
    let mut vvod = String::new();
    io::stdin().read_line(&mut vvod).expect("не удалось прочитать строку");
    let stroka = vvod.trim();

    let mut serii: Vec<(char, u32)> = Vec::new();
    for bukva in stroka.chars() {
        match serii.last_mut() {
            Some(seriya) if seriya.0 == bukva => seriya.1 += 1,
            _ => serii.push((bukva, 1)),
        }
    }
    let mut kod = String::new();
    for (bukva, n) in &serii {
        kod += &format!("{}{}", bukva, n);
    }

    let bylo = stroka.len() * 8;
    let stalo = kod.len() * 8;
    let procent = (1.0 - stalo as f64 / bylo as f64) * 100.0;
    println!("Сжатие — {:+.1}%", procent);
    println!("Стало — {} бит: «{}»", stalo, kod);
    println!("Было — {} бит: «{}»", bylo, stroka);
}
