//! Korean particles, which follow the sound that ends the word before them.

/// Each particle after a final consonant, and after a vowel.
const PARTICLES: [(&str, &str); 6] =
    [("이", "가"), ("을", "를"), ("은", "는"), ("과", "와"), ("으로", "로"), ("아", "야")];
const RIEUL: u32 = 8;

/// `word` with the right form of `particle`, which may be given in either form.
pub fn with_particle(word: &str, particle: &str) -> Option<String> {
    let &(closed, open) = PARTICLES.iter().find(|&&(closed, open)| particle == closed || particle == open)?;
    let last = final_consonant(word);
    let form = if last == 0 || (last == RIEUL && open == "로") { open } else { closed };
    Some(format!("{word}{form}"))
}

/// The index of the last syllable's final consonant; 0 for none. A number goes by its reading.
fn final_consonant(word: &str) -> u32 {
    const DIGITS: [char; 10] = ['영', '일', '이', '삼', '사', '오', '육', '칠', '팔', '구'];
    let word = word.trim_end_matches(|character: char| !character.is_alphanumeric() && character != '%');
    let zeros = word.chars().rev().filter(|&character| character != ',').take_while(|&digit| digit == '0').count();
    let is_round =
        zeros > 0 && word.trim_end_matches(['0', ',']).ends_with(|character: char| character.is_ascii_digit());
    let syllable = match word.chars().last() {
        Some('0') if is_round => match zeros {
            1 => '십',
            2 => '백',
            3 => '천',
            4..8 => '만',
            8..12 => '억',
            _ => '조',
        },
        Some(digit @ '0'..='9') => DIGITS[digit as usize - '0' as usize],
        Some(syllable @ '가'..='힣') => syllable,
        _ => return 0,
    };
    (syllable as u32 - '가' as u32) % 28
}
