//左偏树当优先队列，字典树存每个状态的最小步数
#include <stdio.h>
#include <string.h>
#include <algorithm>
const int NODES=400000,TRIE=800000;
const char AIM[]="135702684";

namespace Trie{
    int son[TRIE][9],val[TRIE],tot;
    int &at(const char *s){
        int p=0;
        for(;*s;s++){
            int &c=son[p][*s-'0'];
            if(!c) val[c=++tot]=127;
            p=c;
        }
        return val[p];
    }
}

namespace Heap{
    int ls[NODES],rs[NODES],npl[NODES],key[NODES],root;
    int merge(int x,int y){
        if(!x||!y) return x|y;
        if(key[y]<key[x]) std::swap(x,y);
        rs[x]=merge(rs[x],y);
        if(npl[ls[x]]<npl[rs[x]]) std::swap(ls[x],rs[x]);
        npl[x]=npl[rs[x]]+1;
        return x;
    }
    void push(int id,int k){
        key[id]=k,npl[id]=1;
        root=merge(id,root);
    }
    int pop(){
        int id=root;
        root=merge(ls[id],rs[id]);
        return id;
    }
}

char pool[NODES][10],buf[16];
int cnt;

void offer(int g){
    int &old=Trie::at(buf);
    if(old<=g) return;
    old=g;
    for(int a=0;a<81;a++){
        int u=a/9,v=a%9;
        if(v!=4&&buf[u]==AIM[v]) g+=std::abs(u/3-v/3)+std::abs(u%3-v%3);
    }
    strcpy(pool[++cnt],buf);
    Heap::push(cnt,g);
}

void edge(int u,int v,int g){
    if(buf[u]!='0'&&buf[v]!='0') return;
    std::swap(buf[u],buf[v]);
    offer(g);
    std::swap(buf[u],buf[v]);
}

int main(){
    scanf("%9s",buf);
    offer(0);
    while(Heap::root){
        strcpy(buf,pool[Heap::pop()]);
        if(!strcmp(buf,AIM)) break;
        int g=Trie::at(buf)+1;
        for(int i=0;i<3;i++)
            for(int j=0;j<2;j++){
                edge(i*3+j,i*3+j+1,g);//横着的
                edge(j*3+i,j*3+i+3,g);//竖着的
            }
    }
    printf("%d\n",Trie::at(AIM));
    return 0;
}
