import unittest
import gem_game


class Tests(unittest.TestCase):
    def test_handout_example(self):
        self.assertEqual(len(gem_game.unlock((1, 5, 0, 7, 3, 2, 6, 8, 4))), 2)

    def test_nothing_to_do(self):
        self.assertEqual(gem_game.unlock(gem_game.LOCK), [])


unittest.main()
