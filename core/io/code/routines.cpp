#include "core/io/code/routines.h"

#include <QRegularExpression>

namespace orrery {
namespace {

const char* const vectorRoutines = R"(
double dot(Vector a, Vector b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }

Vector cross(Vector a, Vector b) {
    return vec(a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]);
}

double norm(Vector v) { return sqrt(dot(v, v)); }

Vector divided(Vector v, double by) { return by == 0 ? vec(0, 0, 0) : vec(v[0] / by, v[1] / by, v[2] / by); }

Vector unit(Vector v) { return divided(v, norm(v)); }

Vector minus(Vector a, Vector b) { return vec(a[0] - b[0], a[1] - b[1], a[2] - b[2]); }

Vector mixed(Vector a, Vector b, double u) { return vec(lerp(a[0], b[0], u), lerp(a[1], b[1], u), lerp(a[2], b[2], u)); }

Vector rowOf(Matrix m, int row) { return vec(cell(m, row, 0), cell(m, row, 1), cell(m, row, 2)); }

Vector originOf(Matrix m) { return vec(cell(m, 0, 3), cell(m, 1, 3), cell(m, 2, 3)); }

Matrix translateBy(Vector v) { return translate(v[0], v[1], v[2]); }

Matrix rotateAbout(double radians, Vector axis) {
    Vector n = norm(axis) > 0 ? unit(axis) : vec(1, 0, 0);
    return rotate(radians * 180 / pi, n[0], n[1], n[2]);
}

// What a matrix makes of a direction.
Vector carried(Matrix m, Vector v) { return vec(dot(rowOf(m, 0), v), dot(rowOf(m, 1), v), dot(rowOf(m, 2), v)); }

// A direction of the world, in a frame. It is zero if the frame has no inverse.
Vector directionIn(Matrix worldFromFrame, Vector v) {
    Vector x = rowOf(worldFromFrame, 0);
    Vector y = rowOf(worldFromFrame, 1);
    Vector z = rowOf(worldFromFrame, 2);
    Vector a = cross(y, z);
    Vector b = cross(z, x);
    Vector c = cross(x, y);
    return divided(vec(dot(vec(a[0], b[0], c[0]), v), dot(vec(a[1], b[1], c[1]), v), dot(vec(a[2], b[2], c[2]), v)), dot(x, a));
}

Vector pointIn(Matrix worldFromFrame, Vector point) {
    return directionIn(worldFromFrame, minus(point, originOf(worldFromFrame)));
}
)";

const char* const keyRoutines = R"(
// Where the last row begins whose first number is at most x, or else the first row.
int rowAt(Table rows, int width, double x) {
    int low = 0;
    int high = count(rows) / width;
    while (high - low > 1) {
        int middle = (low + high) >> 1;
        if (rows[middle * width] <= x) low = middle; else high = middle;
    }
    return low * width;
}

// A row of keys is a time, how it goes on (0 holds, 1 is linear, 2 cubic and 3 eased), the value, the slope before and
// the slope after. A step at a time that was stored as a float still comes on its frame.
int keyAt(Table keys, int width, double t) {
    int row = rowAt(keys, width, t);
    return keys[row + 1] == 0 ? rowAt(keys, width, t + 1e-7 * t) : row;
}

// How far t is on the way to the next key.
double shareAt(Table keys, int row, int width, double t) {
    if (keys[row + 1] == 0 || t <= keys[row]) return 0;
    double u = (t - keys[row]) / (keys[row + width] - keys[row]);
    return keys[row + 1] == 3 ? eased(u) : u;
}

// One of the `size` numbers of a value, at the share u of the way to the next key.
double between(Table keys, int row, int size, int part, double u) {
    int at = row + 2 + part;
    int width = 2 + 3 * size;
    if (u == 0) return keys[at];
    if (keys[row + 1] != 2) return lerp(keys[at], keys[at + width], u);
    double bend = keys[at + 2 * size] * (1 - u) - keys[at + width + size] * u;
    return lerp(keys[at], keys[at + width], eased(u)) + bend * (keys[row + width] - keys[row]) * u * (1 - u);
}

double keyed(Table keys, double t) {
    int row = keyAt(keys, 5, t);
    return between(keys, row, 1, 0, shareAt(keys, row, 5, t));
}

// The values are quaternions (x, y, z, w). Linear and eased spans are slerps.
Matrix keyedRotation(Table keys, double t) {
    int row = keyAt(keys, 14, t);
    double u = shareAt(keys, row, 14, t);
    if (u > 0 && keys[row + 1] != 2) {
        double cosine = 0;
        for (int part = 2; part < 6; ++part) cosine += keys[row + part] * keys[row + 14 + part];
        double angle = acos(min(cosine, 1));
        if (angle > 1e-7) u = sin(u * angle) / (sin(u * angle) + sin((1 - u) * angle));
    }
    Vector axis = vec(between(keys, row, 4, 0, u), between(keys, row, 4, 1, u), between(keys, row, 4, 2, u));
    return rotateAbout(2 * atan2(norm(axis), between(keys, row, 4, 3, u)), axis);
}
)";

const char* const turnRoutines = R"(
// The turn that takes `facing` to `wanted`, and leans `up` toward `hint`. Straight along the hint, it is the least turn.
Matrix turnToward(Vector facing, Vector up, Vector wanted, Vector hint) {
    if (norm(facing) == 0 || norm(wanted) == 0) return scale(1, 1, 1);
    Vector a = unit(facing);
    Vector b = unit(wanted);
    Vector p = cross(a, unit(up));
    Vector q = cross(b, unit(hint));
    if (min(norm(p), norm(q)) < ROUNDOFF) {
        p = norm(cross(a, b)) > 100 * ROUNDOFF ? cross(a, b) : cross(a, abs(a[2]) < 0.9 ? vec(0, 0, 1) : vec(0, 1, 0));
        q = p;
    }
    Matrix before = fromAxes(a, unit(p), cross(a, unit(p)));
    return times(fromAxes(b, unit(q), cross(b, unit(q))), transposed(before));
}

Matrix transposed(Matrix m) { return fromAxes(rowOf(m, 0), rowOf(m, 1), rowOf(m, 2)); }

// A share of a turn, the short way round.
Matrix partOf(Matrix turn, double share) {
    Vector axis = vec(cell(turn, 2, 1) - cell(turn, 1, 2), cell(turn, 0, 2) - cell(turn, 2, 0), cell(turn, 1, 0) - cell(turn, 0, 1));
    double twiceCosine = cell(turn, 0, 0) + cell(turn, 1, 1) + cell(turn, 2, 2) - 1;
    double angle = atan2(norm(axis), twiceCosine);
    if (twiceCosine >= 0) return rotateAbout(share * angle, axis);
    // Near half a turn, the symmetric part tells the axis better.
    int i = cell(turn, 1, 1) > cell(turn, 0, 0) ? 1 : 0;
    if (cell(turn, 2, 2) > cell(turn, i, i)) i = 2;
    Vector line = mixed(rowOf(turn, i), rowOf(transposed(turn), i), 0.5);
    line[i] -= twiceCosine / 2;
    return rotateAbout(dot(line, axis) < 0 ? -share * angle : share * angle, line);
}

// The rotation that is a share of the way from one to another.
Matrix blended(Matrix a, Matrix b, double share) { return times(partOf(times(b, transposed(a)), share), a); }

// The turn, in its frame, that points an axis of a node at a point of the world.
Matrix lookAt(Matrix worldFromFrame, Matrix frameFromNode, Vector target, Vector axis, Vector up, Vector hint) {
    Vector wanted = directionIn(worldFromFrame, minus(target, originOf(times(worldFromFrame, frameFromNode))));
    return turnToward(carried(frameFromNode, axis), carried(frameFromNode, up), wanted, directionIn(worldFromFrame, hint));
}

// A node, turned about its own origin.
Matrix turned(Matrix frameFromNode, Matrix turn) {
    Vector origin = originOf(frameFromNode);
    return times(times(translateBy(minus(origin, carried(turn, origin))), turn), frameFromNode);
}
)";

const char* const pathRoutines = R"(
// A row of pieces is its number n, and then a, b, c and d of a + b u + c u^2 + d u^3 for x, y and z, where u = v - n.
Vector onPath(Table pieces, double v, double a, double b, double c, double d) {
    int row = rowAt(pieces, 13, v);
    Vector sum = vec(0, 0, 0);
    for (int axis = 0; axis < 3; ++axis) {
        int at = row + 1 + 4 * axis;
        sum[axis] = pieces[at] * a + pieces[at + 1] * b + pieces[at + 2] * c + pieces[at + 3] * d;
    }
    return sum;
}

Vector pathPoint(Table pieces, double v) {
    double u = v - pieces[rowAt(pieces, 13, v)];
    return onPath(pieces, v, 1, u, u * u, u * u * u);
}

Vector pathVelocity(Table pieces, double v) {
    double u = v - pieces[rowAt(pieces, 13, v)];
    return onPath(pieces, v, 0, 1, 2 * u, 3 * u * u);
}

// Where a path turns back on itself, it has no velocity.
Vector pathHeading(Table pieces, double v) {
    Vector chord = onPath(pieces, v, 0, 1, 1, 1);
    return norm(pathVelocity(pieces, v)) > 1e-12 * norm(chord) ? pathVelocity(pieces, v) : chord;
}

double pathSpeeds(Table pieces, double v, double step) {
    return norm(pathVelocity(pieces, v - step)) + norm(pathVelocity(pieces, v + step));
}

// By Gauss-Legendre quadrature, which is exact enough between two marks.
double pathLength(Table pieces, double first, double last) {
    double v = (first + last) / 2;
    double half = (last - first) / 2;
    return half * (64.0 / 225 * pathSpeeds(pieces, v, 0) +
        0.47862867049936647 * pathSpeeds(pieces, v, 0.5384693101056831 * half) +
        0.23692688505618908 * pathSpeeds(pieces, v, 0.906179845938664 * half));
}

// The v that is this far along a path. A row of marks is a distance and its v, and Newton's method goes on from there.
double alongPath(Table pieces, Table marks, double distance) {
    int row = rowAt(marks, 2, distance);
    double v = marks[row + 1];
    if (distance <= 0 || row + 2 == count(marks)) return v;
    double low = v;
    double high = marks[row + 3];
    for (int step = 0; step < 60; ++step) {
        double excess = marks[row] + pathLength(pieces, marks[row + 1], v) - distance;
        if (abs(excess) <= 1e-14 * marks[count(marks) - 2]) break;
        if (excess > 0) high = v; else low = v;
        v -= excess / norm(pathVelocity(pieces, v));
        if (!(v > low && v < high)) v = (low + high) / 2;
    }
    return v;
}
)";

} // namespace

const std::map<QString, QString>& routines() {
    static const std::map<QString, QString> byName = [] {
        const QRegularExpression heading(R"(^\w+ (\w+)\()", QRegularExpression::MultilineOption);
        std::map<QString, QString> all;
        for (const QString text : {vectorRoutines, keyRoutines, turnRoutines, pathRoutines}) {
            for (const QString& routine : text.trimmed().split("\n\n")) {
                all[heading.match(routine).captured(1)] = routine;
            }
        }
        return all;
    }();
    return byName;
}

} // namespace orrery
