use std::env;
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::{Buffer, Pace, Sink, run};

const PACE: Pace = Pace::between(1, 1);

#[derive(Default)]
struct Record {
    bytes: Vec<u8>,
    largest_write: usize,
    results: Vec<usize>,
}

impl Sink<usize> for Record {
    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.bytes.extend(bytes);
        self.largest_write = self.largest_write.max(bytes.len());
        Ok(())
    }

    fn collect(&mut self, result: usize) {
        self.results.push(result);
    }
}

/// Cuts the numbers below `end`, one to a chunk.
fn numbers(end: usize) -> impl FnMut(usize) -> Result<Option<usize>> {
    let mut numbers = 0..end;
    move |_| Ok(numbers.next())
}

#[test]
fn chunks_come_out_in_order_however_long_each_takes() {
    let work = |number: usize, buffer: &mut Buffer| {
        thread::sleep(Duration::from_micros(number as u64 * 7919 % 500));
        buffer.bytes().push(number as u8);
        number
    };
    let mut record = Record::default();
    run(8, PACE, numbers(256), work, &mut record).unwrap();
    assert!(record.results.into_iter().eq(0..256));
    assert!(record.bytes.into_iter().eq(0..=255));
}

#[test]
fn one_thread_is_the_calling_thread() {
    let caller = thread::current().id();
    let work = |_, _: &mut Buffer| usize::from(thread::current().id() == caller);
    let mut record = Record::default();
    run(1, PACE, numbers(50), work, &mut record).unwrap();
    assert_eq!(record.results, [1; 50]);
}

#[test]
fn little_piles_up_behind_a_slow_chunk() {
    for (bytes, chunks, expected) in [(1 << 20, 40, 8..16), (0, 5000, 1000..1100)] {
        let ahead = AtomicUsize::new(0);
        let work = |number, buffer: &mut Buffer| {
            if number == 0 {
                wait_until(|| ahead.load(SeqCst) >= expected.start);
                // Without a limit, the others would now run on to the end.
                thread::sleep(Duration::from_millis(200));
            }
            buffer.bytes().resize(bytes, 0);
            ahead.fetch_add(1, SeqCst)
        };
        let mut record = Record::default();
        run(4, PACE, numbers(chunks), work, &mut record).unwrap();
        assert!(expected.contains(&record.results[0]), "{} chunks went ahead", record.results[0]);
    }
}

/// It gives up after a minute, so that a fault fails its test instead of hanging.
fn wait_until(is_so: impl Fn() -> bool) {
    let started = Instant::now();
    while !is_so() && started.elapsed() < Duration::from_secs(60) {
        thread::sleep(Duration::from_millis(1));
    }
}

#[test]
fn a_chunk_with_much_output_is_written_in_parts() {
    const ROWS: usize = 5000;
    let work = |number: usize, buffer: &mut Buffer| {
        (0..ROWS).for_each(|_| buffer.bytes().extend([number as u8; 1000]));
        number
    };
    let mut record = Record::default();
    run(4, PACE, numbers(6), work, &mut record).unwrap();
    assert!(record.bytes.is_sorted() && record.bytes.len() == 6 * ROWS * 1000);
    assert!(record.largest_write < ROWS * 1000 / 2);
}

#[test]
fn chunks_before_a_failed_cut_are_still_written() {
    let mut next = numbers(100);
    let cut = |size| {
        let number = next(size)?;
        ensure!(number != Some(60), "cut short");
        Ok(number)
    };
    let mut record = Record::default();
    let error = run(4, PACE, cut, |number, _| number, &mut record).unwrap_err();
    assert_eq!(error.to_string(), "cut short");
    assert!(record.results.into_iter().eq(0..60));
}

/// The panic ends the process, so this test runs itself in another.
#[test]
fn a_panic_ends_the_process_instead_of_stalling_the_rest() {
    const CHILD: &str = "NINEFOLD_TEST_PANIC";
    if env::var_os(CHILD).is_some() {
        let work = |number, _: &mut Buffer| if number == 3 { panic!("planted") } else { number };
        run(4, PACE, numbers(usize::MAX), work, &mut Record::default()).unwrap();
    }
    let mut child = Command::new(env::current_exe().unwrap());
    child.arg("a_panic_ends_the_process").env(CHILD, "1");
    assert_cmd::Command::from_std(child).timeout(Duration::from_secs(60)).assert().code(2);
}
