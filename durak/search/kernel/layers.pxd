# The C twins of everything in layers.py.

ctypedef const short* Layers

cdef extern from "layers.h" nogil:
    void summarise "durak_summarise"(Layers layers, int* features, int count, int* summary)
    int answer "durak_answer"(Layers layers, int* summary, int* features, int count)

cdef inline Layers as_layers(bytes weights) except NULL:
    return <Layers><const char*>weights
