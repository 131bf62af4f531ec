import pytest

import yendor


@pytest.fixture(params=yendor.VARIANTS)
def variant(request):
    return request.param
