#if defined(DEEP) && !defined(FIXED_DEPTH)
// The depth at the middle of the buffer's range, the reciprocal of a unit, and the factor of the logarithm.
uniform vec3 depthScale;

// OpenGL's own depth cannot tell far things apart. A logarithm is as fine, for their distance, everywhere.
void writeDepth(float depth) {
    float units = (depth - depthScale.x) * depthScale.y;
    float share = 0.5 + sign(units) * log2(1.0 + abs(units)) * depthScale.z;
    if (share > 1.0) {
        discard;
    }
    gl_FragDepth = share;
}
#else
void writeDepth(float depth) {}
#endif
