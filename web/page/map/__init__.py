"""The Map screen: playing, placing creatures and building. It also shows what `imports` is previewing."""
