w zibw zwmc i zwcxi lw zmq lm zwui m ncoqc kwu epqasg
