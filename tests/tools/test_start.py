from roundhouse.tools.site.start import start_screen


def test_a_lone_preset_says_what_it_sets():
    assert "Sets Countryside to Off and Objectives to None, below." in start_screen("app", [])
