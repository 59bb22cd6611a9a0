//! How the steps page draws a step, and how it is got about in.

use itertools::Itertools;
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::browser::Browser;
use crate::explain::INKALA;
use crate::support::{Folder, ninefold};

/// From `ninefold generate`. It needs finned fish, chains, ALS-XZ and forcing chains.
const VARIED: &str =
    "6.1.....7..9..7.5.......34..964..7..83.7..........3....2...9.6.7..2....8..4.....5";

/// What a phone's browser leaves for a page.
const PHONE: (u32, u32) = (390, 664);

fn open(puzzle: &str, folder: &Folder, fragment: &str) -> Browser {
    let page = folder.path("steps.html");
    ninefold(&["explain", puzzle, "-o", &page]).exits(0);
    let mut browser = Browser::open(&page);
    go(&mut browser, fragment);
    browser
}

fn go(browser: &mut Browser, fragment: &str) {
    browser.eval(&format!(
        "new Promise(done => {{ onhashchange = done; location.hash = {fragment:?} }})"
    ));
}

/// Something of each element that matches and is on show.
fn each(browser: &mut Browser, selector: &str, property: &str) -> Vec<String> {
    let shown =
        format!("[...document.querySelectorAll({selector:?})].filter(it => !it.closest('.gone'))");
    serde_json::from_value(browser.eval(&format!("{shown}.map(it => it.{property})"))).unwrap()
}

fn rectangle(browser: &mut Browser, selector: &str) -> Value {
    browser.eval(&format!("document.querySelector({selector:?}).getBoundingClientRect().toJSON()"))
}

/// The mark that each arrow on show points at.
fn arrow_tips(browser: &mut Browser) -> Vec<String> {
    browser.eval(
        "window.nearest = ({ x, y }) => {
            const away = mark => { const { e, f } = mark.transform.baseVal[0].matrix; return Math.hypot(e - x, f - y) };
            return [...document.querySelectorAll('#grid :is(.is, .is-not)')].sort((a, b) => away(a) - away(b))[0].id
        }; 0",
    );
    each(browser, ".arrow", "points && nearest([...it.points].at(-1))")
}

#[test]
#[ignore = "needs Chromium"]
fn the_grid_shows_the_parts_of_a_pattern() {
    let folder = Folder::new();
    let mut browser = open(VARIED, &folder, "step-19");
    let sentence = browser.text("#sentence");
    let fins = each(&mut browser, "#grid .fin", "id.slice(0, 4)").join(" or ");
    assert!(sentence.contains(&format!("Either {fins} is")), "{fins}: {sentence}");
    assert_eq!(browser.count("#grid .fin.pattern"), 0);
    assert_eq!(each(&mut browser, "#key [class]", "textContent"), ["pattern", "fin", "eliminated"]);
    browser.screenshot("steps-fish");

    go(&mut browser, "step-22");
    let (sentence, tips) = (browser.text("#sentence"), arrow_tips(&mut browser));
    let (is, is_not) =
        (each(&mut browser, "#grid .is", "id"), each(&mut browser, "#grid .is-not", "id"));
    assert_eq!(tips.len(), sentence.matches(" is not ").count() * 2 - 1);
    assert!(tips.iter().step_by(2).all(|tip| is.contains(tip)), "{tips:?}");
    assert!(tips.iter().skip(1).step_by(2).all(|tip| is_not.contains(tip)), "{tips:?}");
    assert!(is_not.iter().all(|id| sentence.contains(&id.replace('-', " is not "))));
    let last = tips.last().unwrap();
    assert!(sentence.contains(&format!("or {}.", last.replace('-', " is "))), "{sentence}");
    let first = sentence[3..16].replace(" is not ", "-");
    assert_eq!(each(&mut browser, "#grid .end.is-not", "id"), [first]);
    assert_eq!(each(&mut browser, "#grid .end.is", "id"), [last.as_str()]);
    browser.screenshot("steps-chain");

    go(&mut browser, "step-26");
    assert_ne!(browser.count("#grid .second-set"), 0);
    browser.screenshot("steps-sets");

    let steps = ninefold(&["explain", VARIED, "--format", "jsonl"]).objects();
    let texts = steps.iter().map(|step| step["text"].as_str().unwrap());
    let (number, text) = (1..).zip(texts).find(|(_, it)| it.contains("no candidate left")).unwrap();
    go(&mut browser, &format!("step-{number}"));
    let spot = each(&mut browser, "#grid .runs-out", "id").concat();
    assert!(text.contains(&format!("Then {spot} has no candidate left")), "{spot}: {text}");
    let links = (1..=text.matches(": last").count() + 1).map(|link| link.to_string());
    assert_eq!(each(&mut browser, ".tag", "textContent"), links.collect_vec());
    browser.screenshot("steps-forcing");
}

#[test]
#[ignore = "needs Chromium"]
fn the_url_keeps_the_step_and_a_link_leads_to_the_hardest() {
    let folder = Folder::new();
    let mut browser = open(VARIED, &folder, "step-7");
    browser.click("#next");
    assert_eq!(browser.eval("location.hash"), "#step-8");
    browser.eval("window.isOld = true");
    browser.reload();
    assert_eq!(browser.eval("window.isOld"), Value::Null);
    assert!(browser.text("#position").starts_with("Step 8 of"));

    browser.click("#hardest");
    browser.wait_until("technique.textContent === 'Forcing chain'");
    for (typed, kept) in [("step-999", "#end"), ("step-0", "#step-1"), ("r1c1", "#step-1")] {
        go(&mut browser, typed);
        assert_eq!(browser.eval("location.hash"), kept);
    }
}

#[test]
#[ignore = "needs Chromium"]
fn the_url_keeps_up_with_a_held_key() {
    let mut browser = open(VARIED, &Folder::new(), "step-2");
    // Chromium ignores all but the first 200 changes of address in ten seconds.
    browser.eval(
        "window.writes = 0; const write = history.replaceState.bind(history);
        history.replaceState = (...args) => { writes++; write(...args) }; 0",
    );
    browser.hold("ArrowRight", 39, 210);
    browser.hold("ArrowLeft", 37, 210);
    browser.hold("ArrowRight", 39, 6);
    browser.wait_until("location.hash === '#step-7'");
    assert!(browser.eval("writes").as_u64().unwrap() < 200);
}

#[test]
#[ignore = "needs Chromium"]
fn the_page_works_in_a_frame_that_has_no_address() {
    let folder = Folder::new();
    let page = folder.path("steps.html");
    ninefold(&["explain", VARIED, "-o", &page]).exits(0);
    let mut browser = Browser::open_framed(&page);
    browser.eval("frames[0].next.click()");
    assert_eq!(browser.eval("frames[0].position.textContent.slice(0, 7)"), "Step 2 ");
    browser.eval("frames[0].hardest.click()");
    assert_eq!(browser.eval("frames[0].technique.textContent"), "Forcing chain");
}

#[test]
#[ignore = "needs Chromium"]
fn a_forcing_chain_leads_with_its_conclusion_and_is_lit_link_by_link() {
    let steps = ninefold(&["explain", INKALA, "--format", "csv"]);
    let (index, text) =
        steps.column("text").into_iter().enumerate().max_by_key(|it| it.1.len()).unwrap();
    let mut browser = open(INKALA, &Folder::new(), &format!("step-{}", index + 1));
    let conclusion = text.rsplit(" So ").next().unwrap();
    assert_eq!(browser.text("#lead"), conclusion);
    assert!(
        browser.text("[aria-current] button").starts_with(&format!("Forcing chain {conclusion}"))
    );
    let lines = each(&mut browser, "#links button", "textContent");
    assert_eq!(lines.join(" "), text);
    let key = browser.eval("key.innerText").to_string();
    assert!(
        ["order of links", "makes true", "rules out"].iter().all(|it| key.contains(it)),
        "{key}"
    );

    // Each number lies wholly inside the spot that its line names.
    for (number, line) in (1..).zip(&lines[..lines.len() - 1]) {
        let tag = rectangle(
            &mut browser,
            &format!("#grid > :not(.gone) > .tag[data-link='{number}'] rect"),
        );
        let spot = &line[line.find(" is ").unwrap() - 4..][..4];
        let spot = rectangle(&mut browser, &format!("#{spot}"));
        let gap = |side: &str| tag[side].as_f64().unwrap() - spot[side].as_f64().unwrap();
        assert!(
            gap("left").min(gap("top")) > 0.0 && gap("right").max(gap("bottom")) < 0.0,
            "{line}"
        );
    }

    browser.resize(PHONE.0, PHONE.1);
    for line in &lines {
        browser.press("ArrowDown", 40);
        assert_eq!(browser.text("#links .traced"), *line);
        let named = line.split('(').skip(1).map(|it| it.split(')').next().unwrap());
        let bright = each(&mut browser, ".tag:not(.aside)", "textContent");
        assert_eq!(
            bright.iter().map(String::as_str).sorted().collect_vec(),
            named.sorted().collect_vec()
        );
        let [lit, place] = ["#links .traced", "#now"].map(|it| rectangle(&mut browser, it));
        assert!(
            lit["bottom"].as_f64().unwrap() <= place["bottom"].as_f64().unwrap() + 1.0,
            "{line}"
        );
    }
    browser.click("#grid > :not(.gone) > .tag[data-link='2']");
    assert_eq!(each(&mut browser, ".arrow:not(.aside)", "dataset.cause"), ["1"]);
    browser.click("#links .traced");
    assert_eq!(browser.count("#grid > :not(.gone) > .aside"), 0);
}

#[test]
#[ignore = "needs Chromium"]
fn the_list_stays_still_under_a_click() {
    let folder = Folder::new();
    let mut browser = open(INKALA, &folder, "step-2");
    for (width, height) in [(1160, 900), PHONE] {
        browser.resize(width, height);
        for number in 1..=20 {
            let item = format!("#steps li:nth-child({number})");
            browser.eval(&format!(
                "document.querySelector({item:?}).scrollIntoView({{ block: 'nearest' }})"
            ));
            let before = rectangle(&mut browser, &item);
            browser.click(&item);
            assert_eq!(browser.eval("location.hash"), format!("#step-{number}"));
            assert_eq!(rectangle(&mut browser, &item), before);
            assert!(rectangle(&mut browser, "#grid")["top"].as_f64().unwrap() >= 0.0);
        }
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_phone_shows_readable_marks_and_the_sentence_together() {
    let folder = Folder::new();
    let mut browser = open(VARIED, &folder, "step-22");
    browser.resize(PHONE.0, PHONE.1);
    browser.screenshot("steps-phone");
    let size = "parseFloat(getComputedStyle(document.querySelector('.mark')).fontSize) * grid.getScreenCTM().a";
    assert!(browser.eval(size).as_f64().unwrap() >= 12.0);
    for selector in ["#grid", "#next", "#sentence"] {
        let place = rectangle(&mut browser, selector);
        assert!(place["bottom"].as_f64().unwrap() <= f64::from(PHONE.1), "{selector}: {place}");
    }
    assert_eq!(browser.eval("document.documentElement.scrollWidth"), json!(PHONE.0));

    // A sentence that is too long scrolls by itself, under the grid.
    let texts = ninefold(&["explain", INKALA, "--format", "csv"]).column("text");
    let longest = texts.iter().map(String::len).position_max().unwrap() + 1;
    let mut browser = open(INKALA, &folder, &format!("step-{longest}"));
    browser.screenshot("steps-long");
    browser.resize(PHONE.0, PHONE.1);
    assert_eq!(browser.eval("now.scrollHeight > 2 * now.clientHeight"), true);
    assert!(rectangle(&mut browser, "#now")["bottom"].as_f64().unwrap() <= f64::from(PHONE.1));
    browser.screenshot("steps-phone-long");
}
