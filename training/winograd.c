/* A 3x3 convolution of relu(x), and its gradients, by Winograd's method.
 *
 * Boards are (board, row, column, channel), with channels a multiple of 16. They are cut into tiles
 * of TILE x TILE points, each of which is turned into SPAN x SPAN terms, and every term is one
 * matrix product. `winograd.py` defines TILE and the matrices INTO and OUT_OF when it compiles this.
 */
#include <stdlib.h>
#include <string.h>

#define SPAN (TILE + 2)
#define TERMS (SPAN * SPAN)
#define EACH(i, count) for (int i = 0; i < (count); i++)
#define UNROLLED(i, count) _Pragma("GCC unroll 8") EACH(i, count)
#define INLINE static inline __attribute__((always_inline))

typedef float Lanes __attribute__((vector_size(32), aligned(4)));
typedef int Flags __attribute__((vector_size(32), aligned(4)));

enum { LANES = 8, ROWS_AT_ONCE = 6 };

static const float into[SPAN][SPAN] = INTO;
static const float out_of[TILE][SPAN] = OUT_OF;

/* The tiles of a few boards. `width` is a point's channels, in Lanes. */
typedef struct {
    int size, across, side, width, stride;
    Lanes *padded, *terms;
} Tiles;

static int tiles_across(int size) { return (size + TILE - 1) / TILE; }

/* So many that each kernel is used often, and so few that their terms stay in the cache. */
static int boards_at_once(int size, int channels) {
    int tiles = tiles_across(size) * tiles_across(size);
    return (channels + tiles - 1) / tiles;
}

static Tiles new_tiles(int size, int boards, int channels) {
    int across = tiles_across(size), side = across * TILE + 2, width = channels / LANES;
    int stride = (boards * across * across + ROWS_AT_ONCE) * width + 2;
    Lanes *padded = calloc(side * side * width, sizeof(Lanes));
    Lanes *terms = aligned_alloc(64, TERMS * stride * sizeof(Lanes));
    return (Tiles){size, across, side, width, stride, padded, terms};
}

static void free_tiles(Tiles tiles) {
    free(tiles.padded);
    free(tiles.terms);
}

INLINE Lanes where_positive(Lanes x, Lanes values) { return (Lanes)((Flags)values & (x > 0)); }

/* to = M from M', where M(i, j) is matrix[i * down + j * along]. The compiler drops its zeros. */
INLINE void transform(const float *matrix, int down, int along, int outs, int ins,
                      const Lanes *from, int from_row, int from_column,
                      Lanes *to, int to_row, int to_column, int adds) {
    Lanes half[SPAN][SPAN];
    EACH(column, ins) UNROLLED(i, outs) {
        Lanes sum = -(Lanes){0};
        UNROLLED(j, ins) {
            float factor = matrix[i * down + j * along];
            if (factor) sum += factor * from[j * from_row + column * from_column];
        }
        half[i][column] = sum;
    }
    EACH(row, outs) UNROLLED(i, outs) {
        Lanes *place = to + row * to_row + i * to_column;
        Lanes sum = adds ? *place : -(Lanes){0};
        UNROLLED(j, ins) {
            float factor = matrix[i * down + j * along];
            if (factor) sum += factor * half[row][j];
        }
        *place = sum;
    }
}

/* Moves one board between its padded points and its terms. `extent` is SPAN or TILE. */
INLINE void each_tile(Tiles t, int board, const float *matrix, int down, int along, int extent,
                      int to_terms) {
    int row = t.side * t.width;
    EACH(y, t.across) EACH(x, t.across) EACH(lane, t.width) {
        Lanes *points = t.padded + (y * row + x * t.width) * TILE + lane;
        Lanes *terms = t.terms + ((board * t.across + y) * t.across + x) * t.width + lane;
        if (to_terms)
            transform(matrix, down, along, SPAN, extent, points, row, t.width,
                      terms, SPAN * t.stride, t.stride, 0);
        else
            transform(matrix, down, along, extent, SPAN, terms, SPAN * t.stride, t.stride,
                      points, row, t.width, extent == SPAN);
    }
}

INLINE Lanes *padded_row(Tiles t, int row, int margin) {
    return t.padded + ((row + margin) * t.side + margin) * t.width;
}

INLINE int row_start(Tiles t, int board, int row) {
    return (board * t.size + row) * t.size * t.width;
}

static void clear(Tiles t) { memset(t.padded, 0, t.side * t.side * t.width * sizeof(Lanes)); }

static void take_inputs(Tiles t, const Lanes *x, int boards) {
    clear(t);
    EACH(board, boards) {
        EACH(row, t.size) {
            const Lanes *from = x + row_start(t, board, row);
            EACH(i, t.size * t.width) padded_row(t, row, 1)[i] = where_positive(from[i], from[i]);
        }
        each_tile(t, board, into[0], SPAN, 1, SPAN, 1);
    }
}

/* c = a b, or c += a b, for 16 columns. It rounds the rows up to a multiple of ROWS_AT_ONCE. */
INLINE void multiply(const float *a, int a_row, int a_column, const Lanes *b, int b_row,
                     Lanes *c, int c_row, int rows, int depth, int adds) {
    for (int first = 0; first < rows; first += ROWS_AT_ONCE) {
        Lanes sums[ROWS_AT_ONCE][2], *corner = c + first * c_row;
        UNROLLED(i, ROWS_AT_ONCE) UNROLLED(j, 2)
            sums[i][j] = adds ? corner[i * c_row + j] : (Lanes){0};
        const float *factors = a + first * a_row;
        const Lanes *panel = b;
        _Pragma("GCC unroll 2") EACH(k, depth) {
            Lanes left = panel[0], right = panel[1];
            UNROLLED(i, ROWS_AT_ONCE) {
                sums[i][0] += factors[i * a_row] * left;
                sums[i][1] += factors[i * a_row] * right;
            }
            factors += a_column;
            panel += b_row;
        }
        UNROLLED(i, ROWS_AT_ONCE) UNROLLED(j, 2) corner[i * c_row + j] = sums[i][j];
    }
}

/* One term of every tile, times kernels of shape (term, outs / 16, ins, 16). */
__attribute__((noinline)) static void mix(Tiles from, const Lanes *kernels, Tiles to, int term, int tiles) {
    int ins = from.width * LANES;
    for (int lane = 0; lane < to.width; lane += 2)
        multiply((float *)(from.terms + term * from.stride), ins, 1,
                 kernels + (term * to.width + lane) * ins, 2,
                 to.terms + term * to.stride + lane, to.width, tiles, ins, 0);
}

/* y = convolution(relu(x)) + bias + skip, where either of the last two may be null. */
void forward(const Lanes *x, const Lanes *kernels, const Lanes *bias, const Lanes *skip, Lanes *y,
             int boards, int size, int ins, int outs) {
    int most = boards_at_once(size, ins);
    Tiles in = new_tiles(size, most, ins), out = new_tiles(size, most, outs);
    for (int first = 0; first < boards; first += most) {
        int count = boards - first < most ? boards - first : most;
        take_inputs(in, x + row_start(in, first, 0), count);
        EACH(term, TERMS) mix(in, kernels, out, term, count * in.across * in.across);
        EACH(board, count) {
            each_tile(out, board, out_of[0], SPAN, 1, TILE, 0);
            EACH(row, size) EACH(column, size) EACH(lane, out.width) {
                int along = column * out.width + lane;
                int place = row_start(out, first + board, row) + along;
                Lanes sum = padded_row(out, row, 0)[along];
                if (bias) sum += bias[lane];
                if (skip) sum += skip[place];
                y[place] = sum;
            }
        }
    }
    free_tiles(in);
    free_tiles(out);
}

/* The gradients of x and of the kernels' terms (term, ins, outs), from y's.
 * `kernels` run from outs to ins here, and ins is a multiple of ROWS_AT_ONCE. */
void backward(const Lanes *x, const Lanes *kernels, const Lanes *dy, Lanes *dx, Lanes *dkernels,
              int boards, int size, int ins, int outs) {
    int most = boards_at_once(size, ins);
    Tiles in = new_tiles(size, most, ins), out = new_tiles(size, most, outs);
    for (int first = 0; first < boards; first += most) {
        int count = boards - first < most ? boards - first : most;
        int tiles = count * in.across * in.across;
        take_inputs(in, x + row_start(in, first, 0), count);
        EACH(board, count) {
            EACH(row, size)
                memcpy(padded_row(out, row, 0), dy + row_start(out, first + board, row),
                       size * outs * sizeof(float));
            each_tile(out, board, out_of[0], 1, SPAN, TILE, 1);
        }
        EACH(term, TERMS) {
            for (int lane = 0; lane < out.width; lane += 2)
                multiply((float *)(in.terms + term * in.stride), 1, ins,
                         out.terms + term * out.stride + lane, out.width,
                         dkernels + term * ins * out.width + lane, out.width, ins, tiles, first);
            mix(out, kernels, in, term, tiles);
        }
        EACH(board, count) {
            clear(in);
            each_tile(in, board, into[0], 1, SPAN, SPAN, 0);
            EACH(row, size) EACH(along, size * in.width) {
                int place = row_start(in, first + board, row) + along;
                dx[place] = where_positive(x[place], padded_row(in, row, 1)[along]);
            }
        }
    }
    free_tiles(in);
    free_tiles(out);
}
