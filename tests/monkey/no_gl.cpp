// The panels upload textures as they are laid out. With no context to take them, these stand in for the library's.
#include "gui/render/gl.hpp"

// NOLINTBEGIN(readability-identifier-naming, readability-named-parameter)
void glBindTexture(GLenum, GLuint) {}
void glDeleteTextures(GLsizei, const GLuint*) {}
void glGenTextures(GLsizei, GLuint* textures) { *textures = 1; }
void glGenerateMipmap(GLenum) {}
void glGetIntegerv(GLenum, GLint* data) { *data = 2048; }
void glTexImage2D(GLenum, GLint, GLint, GLsizei, GLsizei, GLint, GLenum, GLenum, const void*) {}
void glTexParameteri(GLenum, GLenum, GLint) {}
// NOLINTEND(readability-identifier-naming, readability-named-parameter)
