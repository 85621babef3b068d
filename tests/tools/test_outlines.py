import pytest
from shapely import LineString, MultiPolygon, Point, box

from roundhouse.core.errors import BadData
from roundhouse.tools.maps.outlines import Atlas, path_data, projected, projection, simplified


def test_eurasia_is_whole_although_it_crosses_the_date_line():
    land = Atlas("world_110m").layer("land", (-25, 30, 60, 75))
    paris, murmansk, biscay, norwegian_sea = Point(2, 49), Point(33, 68), Point(-5, 45), Point(0, 67)
    assert land.contains(paris)
    assert land.contains(murmansk)
    assert not land.intersects(biscay | norwegian_sea)


def test_missing_outlines_say_how_to_get_them(tmp_path):
    with pytest.raises(BadData, match="make install"):
        Atlas(folder=tmp_path)


def test_north_is_up_in_the_picture():
    place = projection("+proj=laea +lat_0=50 +lon_0=10 +units=km", scale=2, origin=(500, 400))
    meridian = projected(LineString([(10, 50), (10, 51)]), place)
    assert meridian.bounds == pytest.approx((500, 400 - 2 * 111.2, 500, 400), abs=0.2)


def test_simplifying_drops_specks():
    assert simplified(MultiPolygon([box(0, 0, 9, 9), box(20, 0, 21, 1)]), 0.5, least_area=2).area == 81


def test_path_data_takes_steps_between_rounded_points():
    assert path_data(LineString([(0, 0), (0.4, 0), (0.8, 0), (1.2, -3)])) == "M0 0l1 0 0-3"
    assert path_data(box(0, 0, 1.25, 2), digits=2) == "M1.25 0l0 2-1.25 0 0-2z"
