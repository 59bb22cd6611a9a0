//! Whole replies, drawn at random: a final grid in any markup, among drafts and quoted puzzles.

use itertools::Itertools;
use ninefold_core::Board;
use ninefold_formats::read::Answer;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::answers::grids;
use crate::support::{A, B, C, SA, SB, SC, few_or_many, rows};

/// What may stand before a cell and after it, to make it stand out.
const STYLES: [(&str, &str); 14] = [
    ("", ""),
    ("**", "**"),
    ("*", "*"),
    ("__", "__"),
    ("<b>", "</b>"),
    ("<STRONG><em>", "</em></STRONG>"),
    ("<span style=\"color: #1a2b3c; width: 20px\">", "</span>"),
    (r"\mathbf{", "}"),
    (r"\textbf{\underline{", "}}"),
    (r"\textcolor{red}{", "}"),
    (r"\textcolor[HTML]{1A2B3C}{", "}"),
    (r"\color{blue}{", "}"),
    (r"{\color{blue}", "}"),
    (r"\text{", "}"),
];

/// What stands before a grid, before a row, between cells, after a row and after the grid.
/// `#` is the row's number.
const FRAMES: [[&str; 5]; 24] = [
    ["", "", "", "", ""],
    ["", "", " ", "\n", ""],
    ["", "", "", "<br>", ""],
    ["", "", "&nbsp;", "<br />\n", ""],
    ["", "- ", " ", "\n", ""],
    ["", "* ", ", ", "\n", ""],
    ["", "+ ", "", "\n", ""],
    ["", "  • ", " ", " ✓\n", ""],
    ["", "> ", " ", "\n", ""],
    ["", "#) ", " ", "\n\n", ""],
    ["", "- **Row #**: [", ", ", "]\n", ""],
    ["", "Row # → ", " ", "; ", ""],
    ["", "$", r"\;", "$\n", ""],
    ["<ul>\n", "  <li>", " ", "</li>\n", "</ul>"],
    ["<table border=\"1\">", "<tr><td>", "</td><td>", "</td></tr>", "</table>"],
    ["<table>\n", "<tr>\n<th>#</th>\n<td>", "</td>\n<td class='c'>", "</td>\n</tr>\n", "</table>"],
    ["<grid>", "<row n=\"#\">", " ", "</row>", "</grid>"],
    [r"$$\begin{bmatrix}", "", " & ", r" \\ ", r"\end{bmatrix}$$"],
    [r"\left(\begin{smallmatrix}", "", "&", r"\\", r"\end{smallmatrix}\right)"],
    ["\\[\\begin{array}{|*{3}{c c c|}}\\hline\n", "", " & ", " \\\\[2pt]\n", r"\end{array}\]"],
    ["\\begin{tabular}{c|ccc}\n", "# & ", " & ", " \\\\ \\cline{2-10}\n", r"\end{tabular}"],
    [r"\begin{aligned}", r"&\text{Row #: }", r"\quad ", r"\\", r"\end{aligned}"],
    ["rows = {", "\"row_#\": \"", "", "\", ", "\"done\": true}"],
    ["```python\ngrid = [\n", "    [", ", ", "],  // row #\n", "]\n```"],
];

/// Ways to say where the answer is, which is at `@`.
const PLACES: [&str; 6] = [
    "<answer>@</answer>",
    "<ANSWER>\n@\n</ANSWER>",
    "<Answer kind=\"grid\">It is:\n@</Answer>",
    r"$\boxed{@}$",
    "\\[\n\\boxed {\n@\n}\n\\]",
    r"<answer>\boxed{@}</answer>",
];

struct Writer {
    random: ChaCha8Rng,
    puzzle: &'static str,
    solution: &'static str,
}

impl Writer {
    fn all() -> impl Iterator<Item = Self> {
        (0..few_or_many(60, 3000)).zip([(A, SA), (B, SB), (C, SC)].into_iter().cycle()).map(
            |(seed, (puzzle, solution))| Self {
                random: ChaCha8Rng::seed_from_u64(seed),
                puzzle,
                solution,
            },
        )
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices.choose(&mut self.random).unwrap().clone()
    }

    /// The solution with another digit, or a blank, at one spot.
    fn wrong(&mut self) -> String {
        let at = self.random.random_range(0..81);
        let others = "123456789.".replace(&self.solution[at..=at], "");
        let other = self.pick(&others.chars().collect_vec());
        format!("{}{other}{}", &self.solution[..at], &self.solution[at + 1..])
    }

    /// A board in one of the markups that are read.
    fn grid(&mut self, board: &str) -> String {
        if self.random.random_ratio(1, 4) {
            return self.pick(&grids(board));
        }
        let (style, frame) = (self.pick(&STYLES), self.pick(&FRAMES));
        marked_up(board, style, frame)
    }

    /// A board in a way that no rule reads, or with a cell too few or too many.
    fn odd_grid(&mut self, board: &str) -> String {
        let each = |write: fn(usize, char) -> String| {
            board.chars().enumerate().map(|(at, cell)| write(at, cell)).join("")
        };
        let frame = self.pick(&FRAMES);
        self.pick(&[
            each(|at, cell| format!("r{}c{}={cell} ", at / 9 + 1, at % 9 + 1)),
            each(|_, cell| format!("then {cell} ")),
            each(|_, cell| format!("<input value=\"{cell}\">")),
            each(|_, cell| format!("\\cell{{is {cell}}}")),
            each(|_, cell| char::from_u32(cell as u32 + 0xFEE0).unwrap().to_string()),
            rows(board, ".", " ").join(" and next "),
            rows(board, ".", "").iter().map(|row| format!("Zeile: {row}")).join("\n"),
            marked_up(&board[1..], ("", ""), frame),
            marked_up(&format!("{board}1"), ("", ""), frame),
        ])
    }

    /// Some drafts, right and wrong, and copies of the puzzle.
    fn drafts(&mut self) -> String {
        let count = self.random.random_range(0..4);
        let draft = |_| {
            let boards =
                [self.solution, self.solution, self.puzzle, &self.wrong()].map(String::from);
            let board = self.pick(&boards);
            format!("{}\n{}\n", self.pick(&["Try", "Attempt 2:", "## Step 3"]), self.grid(&board))
        };
        (0..count).map(draft).join("")
    }

    fn place(&mut self, answer: &str) -> String {
        self.pick(&PLACES).replace('@', answer)
    }

    /// A reply whose final answer is this. Whatever else it holds may be the solution.
    fn reply(&mut self, answer: &str) -> String {
        let tempting = self.grid(self.solution);
        let tempting = self.place(&tempting);
        let thought = format!("{}{tempting}", self.drafts());
        let before = self
            .pick(&["", "<think>@</think>", "<THINK>\n@\n</THINK>\n", "@</think>"])
            .replace('@', &thought);
        let after = self
            .pick(&["", "\nDone in 3 steps.", "\n<think>@</think>", "\n<think>@"])
            .replace('@', &thought);
        let speech = if self.random.random() {
            let earlier = self.pick(&["", &tempting]);
            format!("{earlier}\nNo, wait.\n{}\nTo check:\n{}", self.place(answer), self.drafts())
        } else {
            format!("{}\n{answer}", self.pick(&["So it is", "**Final answer:**", "### Solution"]))
        };
        let text = format!("{before}{}{speech}{after}", self.drafts());
        if self.random.random_ratio(1, 4) { self.chat(&text) } else { text }
    }

    fn chat(&mut self, text: &str) -> String {
        let (solution, question) = (self.solution, self.puzzle);
        let turn = |role: &str, text: &str| serde_json::json!({"role": role, "content": text});
        let last = turn("assistant", text);
        let chats = [
            serde_json::json!([turn("user", question), last]),
            serde_json::json!([turn("assistant", solution), turn("user", "Sure?"), last]),
            serde_json::json!([last, turn("tool", solution)]),
            serde_json::json!({"role": "assistant", "content": text, "reasoning_content": solution}),
            serde_json::json!([{"type": "text", "text": text}, {"type": "thinking", "text": solution}]),
            serde_json::json!({"choices": [{"message": last}], "logprobs": vec![-0.125; 40]}),
            serde_json::json!({"choices": [{"message": last, "tokens": vec![1234; 40]}]}),
        ];
        self.pick(&chats).to_string()
    }
}

fn marked_up(board: &str, (open, close): (&str, &str), frame: [&str; 5]) -> String {
    let [start, before, between, after, end] = frame;
    let cell = |&cell: &u8| match char::from(cell) {
        cell @ '1'..='3' => format!("{open}{cell}{close}"),
        cell => cell.to_string(),
    };
    let row = |(number, cells): (u8, &[u8])| {
        let [before, after] = [before, after].map(|it| it.replace('#', &number.to_string()));
        format!("{before}{}{after}", cells.iter().map(cell).join(between))
    };
    format!("{start}{}{end}", (1..).zip(board.as_bytes().chunks(9)).map(row).join(""))
}

fn board(text: &str) -> Answer {
    Answer::Board(text.parse::<Board>().unwrap())
}

#[test]
fn markup_is_not_content() {
    for (style, frame) in STYLES.into_iter().cartesian_product(FRAMES) {
        for cells in [SA, A] {
            let reply = marked_up(cells, style, frame);
            assert_eq!(Answer::from(&*reply), board(cells), "{reply}");
        }
    }
}

#[test]
fn the_final_grid_is_the_answer_whether_it_is_right_or_wrong() {
    for mut writer in Writer::all() {
        for cells in [writer.solution.to_owned(), writer.wrong()] {
            let grid = writer.grid(&cells);
            let reply = writer.reply(&grid);
            assert_eq!(Answer::from(&*reply), board(&cells), "{reply}");
        }
    }
}

#[test]
fn a_wrong_final_grid_is_never_correct_however_oddly_it_is_written() {
    for mut writer in Writer::all() {
        let wrong = writer.wrong();
        let grid = writer.odd_grid(&wrong);
        let reply = writer.reply(&grid);
        assert_ne!(Answer::from(&*reply), board(writer.solution), "{reply}");
    }
}

#[test]
fn a_reply_that_gives_up_where_its_answer_should_be_is_unreadable() {
    for mut writer in Writer::all() {
        let words = writer.pick(&["I do not know", "", "...", "42"]);
        let reply = format!("{}{}{}", writer.drafts(), writer.place(words), writer.drafts());
        assert!(matches!(Answer::from(&*reply), Answer::Unreadable(_)), "{reply}");
    }
}
