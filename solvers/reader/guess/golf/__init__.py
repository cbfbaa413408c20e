"""The steps and rules that find the players, holes and scores of a scorecard."""
