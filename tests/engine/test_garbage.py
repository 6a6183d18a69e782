import gc
from contextlib import closing

from mdd.base.cpython.garbage import CollectionOnGrowth


def test_a_long_run_collects_when_it_has_doubled_or_nears_its_limit():
    collecting = []
    with closing(CollectionOnGrowth()) as collection:
        for megabytes in 50, 300, 310, 590, 600, 700, 1000, 1001, 900:
            collection.note_size(megabytes, limit=4000)
            if gc.get_threshold()[0]:
                collecting.append(megabytes)
    assert collecting == [300, 600, 1000, 1001]
    assert gc.get_threshold()[0] > 0
