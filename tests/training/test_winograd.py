import pytest

torch = pytest.importorskip("torch", reason="training/requirements.txt is not installed")


@pytest.mark.parametrize(("size", "boards"), [(5, 3), (8, 30), (11, 2), (19, 7)])
def test_it_gives_the_values_and_gradients_of_a_plain_convolution(size, boards):
    from training.winograd import convolve

    torch.manual_seed(size)
    shapes = (boards, 48, size, size), (32, 48, 3, 3), (32,), (boards, 32, size, size)
    inputs = x, weight, bias, skip = [torch.randn(shape, requires_grad=True) for shape in shapes]
    slope = torch.randn_like(skip)
    plain = torch.nn.functional.conv2d(x.relu(), weight, bias, padding=1) + skip
    quick = convolve(*inputs)
    expected = [plain, *torch.autograd.grad(plain, inputs, slope)]
    found = [quick, *torch.autograd.grad(quick, inputs, slope)]
    for ours, theirs in zip(found, expected, strict=True):
        assert (ours - theirs).norm() < 1e-4 * theirs.norm()
