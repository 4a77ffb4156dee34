"""Every threshold of the reader. All else that it decides by is trained or fitted."""

# Finding. Sizes are a face's side in pixels of the locator's input.
FIRST_PASS_AREA = 512 * 352
FIRST_PASS_SIDE = 608
COMFORTABLE_SIZES = (19, 72)  # outside them it looks again, at the best size
BEST_SIZE = 30
LEAST_HEAT = 0.12  # anything fainter is not worth naming
STRONG_HEAT = 0.35
MOST_SIGHTINGS = 160
MOST_BACKS_NAMED = 8  # in case they are blank white dragons
CHECKED = 0.9  # a name less likely than this gets the checker's opinion too

# Searching.
LEAST_CHANCE = 0.002  # a less likely name or role is never tried, so a clear tile never changes
FAR_FETCHED = 0.015  # a clear face less likely than this to be the hand's never completes it
READINGS_TRIED = 200
TOUCHING = 1.35  # from centre to centre, in tiles
FLUSH = 1.2  # and with no gap that was meant
LOOSEST_SET = 0.95  # the gaps within a set, in tiles

# Doubting. Chances are the networks' own; margins are log odds.
RIVAL_MARGIN = 3.5  # a reading this near to the best is a doubt: it sets the error rate of `sure`
LEAST_CONFIDENCE = 0.5  # below this a tile is doubted even if the rules bear it out
FAINT = 0.6  # less heat than this is doubted, unless a winning shape bears the tile out
LEAST_BONUS_CONFIDENCE = 0.7  # no shape bears out a flower or an indicator
UNKNOWN = 0.4  # a face this likely to be of no known design is not named
MAY_BELONG = 0.15  # a bonus tile this likely to be the player's, or not to be, is a doubt
LISTED = 0.8  # outside the hand, a tile this likely to be named right is reported
SURELY_A_FACE = 0.995  # and so is this, whatever it shows, so that it can be taught
CUT_OFF = 0.3  # how far past the frame a tile may reach, in tiles
CLEAR = 0.9  # a face this likely is never left out of the row without a word
BESIDE = 3.0  # how far from the hand such a face, or an unknown one, may lie, in tiles
CALLED_MARGIN = 3.0  # nearer than this, the player is asked whether a set was called
LEAST_SIZE = 17  # pixels
LEAST_SHARPNESS = 0.14
LEAST_COLOUR = 1.5  # levels of 255, off the line from dark to light

# Teaching. Likeness runs up to 1.
ALIKE = 0.75  # a face that is less like every taught one is left to the namer
SAME_FACE = 0.87
LIKENESS_SPREAD = 0.008  # this much more likeness makes a name e times as likely
