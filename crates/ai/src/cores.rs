//! Keeps heavy work away from the threads that run rooms.

use std::sync::Arc;

use tokio::sync::Semaphore;
use tokio::task::JoinHandle;

/// What all of a server's bots share: half of its cores, so that a crowd of them leaves the rest to the rooms.
#[derive(Clone)]
pub struct Cores(Arc<Semaphore>);

impl Default for Cores {
    fn default() -> Self {
        let count = std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
        Self(Arc::new(Semaphore::new(count)))
    }
}

impl Cores {
    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> T {
        // It goes along with the work, which runs to its end even where its caller is cut off.
        let core = Arc::clone(&self.0).acquire_owned().await;
        match in_background(move || (work(), drop(core)).0).await {
            Ok(result) => result,
            Err(error) if error.is_panic() => std::panic::resume_unwind(error.into_panic()),
            // The program is stopping, and this task with it.
            Err(_) => std::future::pending().await,
        }
    }
}

/// Runs work on a thread that gives way to the rooms where they must share a core.
pub fn in_background<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> JoinHandle<T> {
    tokio::task::spawn_blocking(move || {
        // Only on Linux does each thread have a niceness of its own.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::setpriority_process(Some(rustix::thread::gettid()), 10);
        work()
    })
}
