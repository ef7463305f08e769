import threading
import weakref


class Knot:
    def __init__(self):
        self.itself = self


def test_garbage_made_on_another_thread_is_freed_on_the_windows(launch, qtbot):
    launch()
    freed_on = []

    def litter():
        weakref.finalize(Knot(), lambda: freed_on.append(threading.current_thread()))
        for _ in range(50_000):
            Knot()

    worker = threading.Thread(target=litter)
    worker.start()
    worker.join()
    qtbot.waitUntil(lambda: bool(freed_on))
    assert freed_on == [threading.main_thread()]
