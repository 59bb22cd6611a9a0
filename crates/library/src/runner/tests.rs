use std::panic;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread;
use std::time::{Duration, Instant};

use super::{Pace, Work, run};

type Slot<'o, 'a> = super::Slot<'o, 'a, usize, &'static str>;

/// Works on the numbers below `end`, one to a chunk, and gives the parts as they were taken.
fn parts(threads: usize, end: usize, work: Work<usize, usize, &'static str>) -> Vec<usize> {
    let (mut numbers, mut taken) = (0..end, Vec::new());
    let mut take = |part| {
        taken.push(part);
        Ok(())
    };
    run(threads, Pace::FIXED, &mut |_| Ok(numbers.next()), work, &mut take).unwrap();
    taken
}

fn dawdle(number: usize) {
    thread::sleep(Duration::from_micros(number as u64 * 7919 % 500));
}

#[test]
fn chunks_come_out_in_order_however_long_each_takes() {
    let work = |number, slot: &Slot| {
        dawdle(number);
        slot.give(number, 1);
    };
    assert!(parts(8, 256, &work).into_iter().eq(0..256));
}

#[test]
fn each_step_that_is_taken_in_turn_sees_the_chunks_in_order() {
    let seen = [Mutex::new(Vec::new()), Mutex::new(Vec::new())];
    let work = |number, slot: &Slot| {
        for (step, seen) in seen.iter().enumerate() {
            dawdle(number + step);
            slot.in_turn(&mut || seen.lock().unwrap().push(number));
        }
    };
    parts(8, 256, &work);
    assert!(seen.into_iter().all(|seen| seen.into_inner().unwrap().into_iter().eq(0..256)));
}

#[test]
fn one_thread_is_the_calling_thread() {
    let caller = thread::current().id();
    let work =
        |_, slot: &Slot| assert!(slot.give(usize::from(thread::current().id() == caller), 1));
    assert_eq!(parts(1, 50, &work), [1; 50]);
}

#[test]
fn little_piles_up_behind_a_slow_chunk() {
    for (bytes, chunks, expected) in [(1 << 20, 40, 8..16), (0, 5000, 1000..1100)] {
        let ahead = AtomicUsize::new(0);
        let work = |number, slot: &Slot| {
            if number == 0 {
                wait_until(|| ahead.load(SeqCst) >= expected.start);
                // Without a limit, the others would now run on to the end.
                thread::sleep(Duration::from_millis(200));
            }
            slot.give(ahead.fetch_add(1, SeqCst), bytes);
        };
        let went_ahead = parts(4, chunks, &work)[0];
        assert!(expected.contains(&went_ahead), "{went_ahead} chunks went ahead");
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
fn a_chunk_with_much_output_is_taken_in_parts() {
    const PARTS: usize = 100;
    let (mut numbers, given, mut taken) = (0..6, AtomicUsize::new(0), Vec::new());
    let work = |number, slot: &Slot| {
        for _ in 0..PARTS {
            given.fetch_add(1, SeqCst);
            slot.give(number, 1 << 20);
        }
    };
    let mut take = |part| {
        assert!(given.load(SeqCst) - taken.len() < 16, "too many parts are waiting");
        taken.push(part);
        Ok(())
    };
    run(4, Pace::FIXED, &mut |_| Ok(numbers.next()), &work, &mut take).unwrap();
    assert!(taken.is_sorted() && taken.len() == 6 * PARTS);
}

#[test]
fn chunks_before_a_failed_cut_are_still_taken() {
    let (mut numbers, mut taken) = (0.., Vec::new());
    let mut cut = |_| numbers.next().filter(|&number| number < 60).map(Some).ok_or("cut short");
    let mut take = |part| {
        taken.push(part);
        Ok(())
    };
    let end = run(4, Pace::FIXED, &mut cut, &|it, slot| assert!(slot.give(it, 1)), &mut take);
    assert_eq!(end, Err("cut short"));
    assert!(taken.into_iter().eq(0..60));
}

#[test]
fn a_failure_to_take_ends_even_endless_work() {
    let work = |(), slot: &Slot| while slot.give(0, 1 << 20) {};
    assert_eq!(
        run(4, Pace::FIXED, &mut |_| Ok(Some(())), &work, &mut |_| Err("full")),
        Err("full")
    );
}

#[test]
fn a_panic_reaches_the_caller_instead_of_stalling_the_rest() {
    let work = |number, slot: &Slot| {
        assert!(number != 3, "planted");
        slot.in_turn(&mut || ());
    };
    let panic = panic::catch_unwind(|| parts(4, usize::MAX, &work)).unwrap_err();
    assert_eq!(panic.downcast_ref(), Some(&"planted"));
}
