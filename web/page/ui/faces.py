"""The face of each token in a scene, which the board and the panel must agree on."""

from elbowroom.draw.tokens import TokenFace, faces_of
from elbowroom.model.scene import Scene


class _Faces:
    """A face depends on the whole cast, and a list asks for each of up to 500, so the last cast's are kept."""

    def __init__(self) -> None:
        self._cast: object = None
        self._faces: dict[int, TokenFace] = {}

    def __call__(self, scene: Scene) -> dict[int, TokenFace]:
        if scene.creatures is not self._cast:
            self._cast, self._faces = scene.creatures, faces_of(one for one in scene.creatures if one.at)
        return self._faces


faces_on_the_map = _Faces()
